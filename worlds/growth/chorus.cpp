#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/growth/plant.hpp"

namespace orrery {
namespace {

constexpr int last_branching_age = 3;
constexpr int longest_chorus_stalk = 5;

/// `parent` is the one side that may be taken; down for none.
bool is_clear_around(const View& view, BlockPos at, Face parent) {
  return is_empty_at(view, at) && std::ranges::all_of(horizontal_faces, [&](Face side) {
           return side == parent || is_empty_at(view, at.beside(side));
         });
}

void bloom_at(Tx& tx, BlockPos at, BlockState flower) {
  change_block(tx, at, flower, changes::quiet);
  show_spectacle(tx, is_ripe(flower) ? Spectacle::chorus_died : Spectacle::chorus_grew, at);
}

bool branch_out(Tx& tx, PlacedBlock flower, int tries, Random& random) {
  bool branched = false;
  for (int tried = 0; tried < tries; ++tried) {
    const Face side = any_side(random);
    const BlockPos at = flower.at.beside(side);
    if (is_clear_around(tx, at, opposite(side)) && is_empty_at(tx, at.below())) {
      bloom_at(tx, at, aged(flower.state));
      branched = true;
    }
  }
  return branched;
}

/// A flower climbs while its stalk is short, then branches, and dies when it can do neither.
void grow_chorus(Tx& tx, PlacedBlock flower, Random& random) {
  if (is_ripe(flower.state) || !is_empty_at(tx, flower.at.above())) {
    return;
  }
  const PlacedBlock stalk{flower.at, data::default_state(blocks::chorus_plant)};
  const int length = run_length(tx, stalk, Face::down, longest_chorus_stalk);
  const bool rooted = length > 0 && is_in<"supports_chorus_flower">(state_at(tx, flower.at.below(length + 1)));
  const bool climbs = length < 2 || length <= random.below(rooted ? 5 : 4);
  if (climbs && is_clear_around(tx, flower.at.above(), Face::down) && is_empty_at(tx, flower.at.above(2))) {
    change_block(tx, flower.at, fitted(tx, stalk), changes::quiet);
    bloom_at(tx, flower.at.above(), flower.state);
  } else if (age_of(flower.state) <= last_branching_age &&
             branch_out(tx, flower, random.below(4) + (rooted ? 1 : 0), random)) {
    change_block(tx, flower.at, fitted(tx, stalk), changes::quiet);
  } else {
    bloom_at(tx, flower.at, aged(flower.state, data::max_number(flower.state, Property::age)));
  }
}

}  // namespace

void add_chorus(Behaviours& behaviours) {
  behaviours.blocks("chorus_flower", {.random_tick = grow_chorus});
}

}  // namespace orrery
