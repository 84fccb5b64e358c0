#include "worlds/fluids/fluid.hpp"

#include <cmath>

#include "worlds/blocks/queries.hpp"

namespace orrery {
namespace {

constexpr double height_per_amount = 1.0 / 9;

Vec3 unit_or_zero(Vec3 vector) {
  constexpr double least_length = 1e-5;
  const double length = std::sqrt(vector.length_squared());
  return length < least_length ? Vec3{} : vector * (1 / length);
}

/// How much lower the same fluid stands on one side.
double slope_toward(const View& view, BlockPos side, Fluid own) {
  const BlockState state = state_at(view, side);
  if (const Fluid beside = fluid_of(state); !beside.empty()) {
    return beside.kind == own.kind ? (own.amount - beside.amount) * height_per_amount : 0;
  }
  const Fluid under = fluid_of(state_at(view, side.below()));
  const bool drops_away = !data::blocks_motion(state) && under.kind == own.kind;
  return drops_away ? (own.amount - under.amount + Fluid::full) * height_per_amount : 0;
}

}  // namespace

Fluid fluid_of(BlockState state) {
  if (!data::has_fluid(state)) {
    return {};
  }
  const Block kind = data::is_water(state) ? blocks::water : blocks::lava;
  const int level = is(state, kind) ? static_cast<int>(state) - static_cast<int>(data::first_state(kind)) : 0;
  return {kind, level < Fluid::full ? Fluid::full - level : Fluid::full, level >= Fluid::full};
}

BlockState state_of(Fluid fluid) {
  if (fluid.empty()) {
    return BlockState::air;
  }
  const int level = fluid.falling ? Fluid::full : Fluid::full - fluid.amount;
  return static_cast<BlockState>(static_cast<int>(data::first_state(fluid.kind)) + level);
}

double fluid_height(const View& view, PlacedBlock block) {
  const Fluid fluid = fluid_of(block.state);
  const bool covered = !fluid.empty() && fluid_of(state_at(view, block.at.above())).kind == fluid.kind;
  return covered ? 1 : fluid.amount * height_per_amount;
}

Vec3 flow_at(const View& view, PlacedBlock block) {
  constexpr Vec3 down_a_wall{0, -6, 0};
  const Fluid own = fluid_of(block.state);
  Vec3 flow;
  bool beside_wall = false;
  for (const Face side : horizontal_faces) {
    const BlockPos at = block.at.beside(side);
    flow = flow + BlockPos{}.beside(side).corner() * (own.empty() ? 0 : slope_toward(view, at, own));
    beside_wall = beside_wall || (own.falling && (data::is_sturdy(state_at(view, at), side) ||
                                                  data::is_sturdy(state_at(view, at.above()), side)));
  }
  return unit_or_zero(beside_wall ? unit_or_zero(flow) + down_a_wall : flow);
}

}  // namespace orrery
