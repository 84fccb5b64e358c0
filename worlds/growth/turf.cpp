#include "worlds/growth/turf.hpp"

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/environment/daylight.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/growth/plant.hpp"
#include "worlds/model/column.hpp"

namespace orrery {
namespace {

constexpr int turf_tries = 4;
constexpr int opaque_cover = 15;

bool shuts_out_light(BlockState ground, BlockState cover) {
  return data::light_opacity(cover) == opaque_cover ||
         (data::has_shaped_faces(cover) && data::faces_block_light(ground, cover, Face::up));
}

/// Most random ticks of most worlds end here with nothing to do, so it looks its chunk up once, and at the light last.
void spread_turf(Tx& tx, PlacedBlock turf, Random& random) {
  const Column* column = tx.column(turf.at.chunk());
  const auto peek = [&](BlockPos at) { return at.chunk() == turf.at.chunk() ? column->block(at) : state_at(tx, at); };
  const BlockState dirt = data::default_state(blocks::dirt);
  if (const BlockState cover = peek(turf.at.above()); cover != BlockState::air && smothers(turf.state, cover)) {
    change_block(tx, turf.at, dirt);
    return;
  }
  for (int tried = 0; tried < turf_tries; ++tried) {
    const int place = random.below(3 * 3 * 5);
    const BlockPos at = turf.at + BlockPos{place % 3 - 1, place / 9 - 3, place / 3 % 3 - 1};
    if (peek(at) != dirt) {
      continue;
    }
    const BlockState cover = peek(at.above());
    if (takes_turf(turf.state, cover) && brightness_at(tx, turf.at.above()) >= least_growing_light) {
      change_block(tx, at, data::with_flag(turf.state, Property::snowy, is_in<"snow">(cover)));
      column = tx.column(turf.at.chunk());
    }
  }
}

void wither_nylium(Tx& tx, PlacedBlock nylium, Random& /*random*/) {
  if (shuts_out_light(nylium.state, state_at(tx, nylium.at.above()))) {
    change_block(tx, nylium.at, data::default_state(blocks::netherrack));
  }
}

/// It wanders a few steps over places where it could stand.
void spread_mushroom(Tx& tx, PlacedBlock mushroom, Random& random) {
  if (!one_in(random, 25) || is_crowded(tx, mushroom)) {
    return;
  }
  const auto near = [&random](BlockPos from) {
    const int rise = random.below(2);
    return from + BlockPos{random.between(-1, 1), rise - random.below(2), random.between(-1, 1)};
  };
  BlockPos from = mushroom.at;
  for (int step = 0; step < 4; ++step) {
    const BlockPos next = near(from);
    from = is_empty_at(tx, next) && can_stand(tx, {next, mushroom.state}) ? next : from;
  }
  sprout(tx, {near(from), mushroom.state});
}

}  // namespace

bool is_turf(BlockState state) {
  return behaviour_of(state).random_tick == spread_turf;
}

bool smothers(BlockState turf, BlockState cover) {
  if (shuts_out_light(turf, cover)) {
    return cover != data::default_state(blocks::snow);
  }
  return data::has_fluid(cover) && fluid_of(cover).amount == Fluid::full;
}

bool takes_turf(BlockState turf, BlockState cover) {
  return !smothers(turf, cover) && !data::is_water(cover);
}

void add_turf(Behaviours& behaviours) {
  behaviours.blocks("grass_block mycelium", {.random_tick = spread_turf});
  behaviours.blocks("#nylium", {.random_tick = wither_nylium});
  behaviours.blocks("brown_mushroom red_mushroom", {.random_tick = spread_mushroom});
}

}  // namespace orrery
