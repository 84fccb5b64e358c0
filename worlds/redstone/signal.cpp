#include "worlds/redstone/signal.hpp"

#include <algorithm>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/queries.hpp"

namespace orrery {
namespace {

bool is_left_out(BlockState state, WirePower wire) {
  return wire == WirePower::ignored && is(state, blocks::redstone_wire);
}

int strong_power_into(const View& view, BlockPos at, WirePower wire) {
  int strongest = 0;
  for (const Face side : all_faces) {
    const PlacedBlock source = placed_at(view, at.beside(side));
    const auto hook = behaviour_of(source.state).strong_power;
    if (hook != nullptr && !is_left_out(source.state, wire)) {
      strongest = std::max(strongest, hook(view, source, opposite(side)));
    }
  }
  return strongest;
}

}  // namespace

int power_from(const View& view, BlockPos at, Face side, WirePower wire) {
  const PlacedBlock source = placed_at(view, at.beside(side));
  const auto hook = behaviour_of(source.state).power;
  const int own = hook != nullptr && !is_left_out(source.state, wire) ? hook(view, source, opposite(side)) : 0;
  return data::conducts(source.state) ? std::max(own, strong_power_into(view, source.at, wire)) : own;
}

int strongest_power_into(const View& view, BlockPos at, WirePower wire) {
  int strongest = 0;
  for (const Face side : all_faces) {
    strongest = std::max(strongest, power_from(view, at, side, wire));
    if (strongest == full_power) {
      break;
    }
  }
  return strongest;
}

bool is_powered(const View& view, BlockPos at) {
  return std::any_of(all_faces.begin(), all_faces.end(), [&](Face side) { return power_from(view, at, side) > 0; });
}

bool is_powered_here_or_above(const View& view, BlockPos at) {
  return is_powered(view, at) || is_powered(view, at.above());
}

}  // namespace orrery
