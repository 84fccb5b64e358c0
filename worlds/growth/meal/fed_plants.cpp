#include <cstdlib>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/growth/meal/meal.hpp"
#include "worlds/growth/plant.hpp"

namespace orrery {
namespace {

// Plants that grow only by bone meal.

template <Block Taller>
bool grow_into(Tx& tx, PlacedBlock plant, Random& /*random*/) {
  return plant_over(tx, {plant.at, data::default_state(Taller)});
}

template <Block Offshoot>
bool spread_aside(Tx& tx, PlacedBlock plant, Random& random) {
  Face side = any_side(random);
  for (std::size_t tried = 0; tried < horizontal_faces.size(); ++tried, side = clockwise(side)) {
    if (sprout(tx, {plant.at.beside(side), data::default_state(Offshoot)})) {
      return true;
    }
  }
  return false;
}

bool shed_a_copy(Tx& tx, PlacedBlock flower, Random& random) {
  drop_from_block(tx, flower.at, {data::item_of(data::block_of(flower.state)), 1}, random);
  return true;
}

bool feed_flower_bed(Tx& tx, PlacedBlock bed, Random& random) {
  const int more = data::number(bed.state, Property::flower_amount) + 1;
  return change_block(tx, bed.at, data::with_number(bed.state, Property::flower_amount, more), changes::quiet) ||
         shed_a_copy(tx, bed, random);
}

template <Block Hanger>
bool hang_below(Tx& tx, PlacedBlock holder, Random& /*random*/) {
  return sprout(tx, {holder.at.below(), data::with_flag(data::default_state(Hanger), Property::hanging, true)});
}

bool feed_hanging_moss(Tx& tx, PlacedBlock moss, Random& random) {
  const BlockPos tip = moss.at.below(run_length(tx, moss, Face::down, tx.max_y() - tx.min_y()));
  return hang_below<blocks::pale_hanging_moss>(tx, placed_at(tx, tip), random);
}

bool feed_pickle(Tx& tx, PlacedBlock pickle, Random& random) {
  constexpr int reach = 2;
  const auto is_on_coral = [&](BlockPos at) { return is_in<"coral_blocks">(state_at(tx, at.below())); };
  if (!data::is_water(pickle.state) || !is_on_coral(pickle.at)) {
    return false;
  }
  const int most = data::max_number(pickle.state, Property::pickles);
  for (int x = -reach; x <= reach; ++x) {
    for (int z = std::abs(x) - reach; z <= reach - std::abs(x); ++z) {
      for (const BlockPos at : {pickle.at + BlockPos{x, -1, z}, pickle.at + BlockPos{x, 0, z}}) {
        if (one_in(random, 6) && is(state_at(tx, at), blocks::water) && is_on_coral(at)) {
          change_block(tx, at, data::with_number(pickle.state, Property::pickles, random.between(1, most)));
        }
      }
    }
  }
  change_block(tx, pickle.at, data::with_number(pickle.state, Property::pickles, most), changes::quiet);
  return true;
}

/// The leaf under it makes itself a stem.
bool raise_dripleaf(Tx& tx, BlockPos at, Face facing) {
  return (is_empty_at(tx, at) || is(state_at(tx, at), blocks::water)) &&
         change_block(tx, at, soaked(tx, {at, data::with_facing(data::default_state(blocks::big_dripleaf), facing)}));
}

bool feed_big_dripleaf(Tx& tx, PlacedBlock part, Random& /*random*/) {
  const int to_leaf =
      is(part.state, blocks::big_dripleaf) ? 0 : run_length(tx, part, Face::up, tx.max_y() - tx.min_y()) + 1;
  const PlacedBlock leaf = placed_at(tx, part.at.above(to_leaf));
  return is(leaf.state, blocks::big_dripleaf) && raise_dripleaf(tx, leaf.at.above(), data::facing(leaf.state));
}

bool feed_small_dripleaf(Tx& tx, PlacedBlock half, Random& random) {
  const PlacedBlock foot =
      data::word(half.state, Property::half) == Word::upper ? placed_at(tx, half.at.below()) : half;
  if (!is(foot.state, blocks::small_dripleaf) || !is(state_at(tx, foot.at.above()), blocks::small_dripleaf)) {
    return false;
  }
  remove_block(tx, foot.at.above(), changes::silent);
  change_block(tx, foot.at, data::with_properties_of(blocks::big_dripleaf, foot.state));
  const int height = random.between(2, 5);
  int grown = 1;
  while (grown < height && raise_dripleaf(tx, foot.at.above(grown), data::facing(foot.state))) {
    ++grown;
  }
  return true;
}

}  // namespace

void add_fed_plants(Behaviours& behaviours) {
  behaviours.blocks("short_grass", {.fertilize = grow_into<blocks::tall_grass>});
  behaviours.blocks("fern", {.fertilize = grow_into<blocks::large_fern>});
  behaviours.blocks("seagrass", {.fertilize = grow_into<blocks::tall_seagrass>});
  behaviours.blocks("short_dry_grass", {.fertilize = grow_into<blocks::tall_dry_grass>});
  behaviours.blocks("tall_dry_grass", {.fertilize = spread_aside<blocks::short_dry_grass>});
  behaviours.blocks("bush", {.fertilize = spread_aside<blocks::bush>});
  behaviours.blocks("firefly_bush", {.fertilize = spread_aside<blocks::firefly_bush>});
  behaviours.blocks("sunflower lilac rose_bush peony", {.fertilize = shed_a_copy});
  behaviours.blocks("pink_petals wildflowers", {.fertilize = feed_flower_bed});
  behaviours.blocks("rooted_dirt", {.fertilize = hang_below<blocks::hanging_roots>});
  behaviours.blocks("mangrove_leaves", {.fertilize = hang_below<blocks::mangrove_propagule>});
  behaviours.blocks("pale_hanging_moss", {.fertilize = feed_hanging_moss});
  behaviours.blocks("sea_pickle", {.fertilize = feed_pickle});
  behaviours.blocks("big_dripleaf big_dripleaf_stem", {.fertilize = feed_big_dripleaf});
  behaviours.blocks("small_dripleaf", {.fertilize = feed_small_dripleaf});
}

}  // namespace orrery
