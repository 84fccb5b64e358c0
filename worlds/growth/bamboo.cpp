#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/growth/plant.hpp"

namespace orrery {
namespace {

constexpr int tallest_bamboo = 16;
/// From here on, each new block may be the last.
constexpr int grown_bamboo_height = 11;

BlockState with_foliage(BlockState bamboo, Word leaves) {
  return data::with_word(bamboo, Property::leaves, leaves);
}

/// The leaves move up with the top, and a stalk thickens once it is four high.
bool lengthen_bamboo(Tx& tx, PlacedBlock top, Random& random) {
  if (data::flag(top.state, Property::stage) || !is_empty_at(tx, top.at.above())) {
    return false;
  }
  const int height = run_length(tx, top, Face::down, tallest_bamboo) + 1;
  if (height >= tallest_bamboo) {
    return false;
  }
  const BlockState below = state_at(tx, top.at.below());
  const bool leafy = height > 1 && data::word(below, Property::leaves) != Word::none;
  if (leafy && height > 2) {
    change_block(tx, top.at.below(), with_foliage(below, Word::small));
    change_block(tx, top.at.below(2), with_foliage(state_at(tx, top.at.below(2)), Word::none));
  }
  const bool last = height + 1 == tallest_bamboo || (height >= grown_bamboo_height && one_in(random, 4));
  BlockState shoot = with_foliage(data::default_state(blocks::bamboo), leafy ? Word::large : Word::small);
  shoot = data::with_flag(shoot, Property::age, age_of(top.state) > 0 || height > 2);
  return change_block(tx, top.at.above(), data::with_flag(shoot, Property::stage, last));
}

void grow_bamboo(Tx& tx, PlacedBlock bamboo, Random& random) {
  if (one_in(random, 3) && light_at(tx, bamboo.at.above()) >= least_growing_light) {
    lengthen_bamboo(tx, bamboo, random);
  }
}

bool feed_bamboo(Tx& tx, PlacedBlock bamboo, Random& random) {
  const BlockPos top = bamboo.at.above(run_length(tx, bamboo, Face::up, tallest_bamboo));
  if (!lengthen_bamboo(tx, placed_at(tx, top), random)) {
    return false;
  }
  if (const PlacedBlock shoot = placed_at(tx, top.above()); is(shoot.state, blocks::bamboo) && one_in(random, 2)) {
    lengthen_bamboo(tx, shoot, random);
  }
  return true;
}

}  // namespace

void add_bamboo(Behaviours& behaviours) {
  behaviours.blocks("bamboo bamboo_sapling", {.random_tick = grow_bamboo});
  behaviours.blocks("bamboo", {.fertilize = feed_bamboo});
  behaviours.blocks("bamboo_sapling", {.fertilize = lengthen_bamboo});
}

}  // namespace orrery
