#include "worlds/redstone/wire_shape.hpp"

#include <algorithm>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/queries.hpp"

namespace orrery {
namespace {

/// `side` leads from the wire to the block.
bool attracts_wire(BlockState state, Face side) {
  if (is(state, blocks::repeater)) {
    return data::facing(state) == side || data::facing(state) == opposite(side);
  }
  return is(state, blocks::observer) ? data::facing(state) == side : behaviour_of(state).power != nullptr;
}

Word arm_toward(const View& view, BlockPos at, Face side, bool has_headroom) {
  static const data::Tag trapdoors = block_tag("trapdoors");
  const PlacedBlock beside = placed_at(view, at.beside(side));
  if (has_headroom && (carries_wire(beside.state) || is(beside.state, trapdoors)) &&
      is(state_at(view, beside.at.above()), blocks::redstone_wire)) {
    return data::is_sturdy(beside.state, opposite(side)) ? Word::up : Word::side;
  }
  const bool connects = attracts_wire(beside.state, side) ||
                        (!data::conducts(beside.state) && is(state_at(view, beside.at.below()), blocks::redstone_wire));
  return connects ? Word::side : Word::none;
}

}  // namespace

bool wire_points(BlockState wire, Face side) {
  return data::word(wire, data::side_property(side)) != Word::none;
}

bool wire_is_dot(BlockState wire) {
  return std::none_of(horizontal_faces.begin(), horizontal_faces.end(),
                      [wire](Face side) { return wire_points(wire, side); });
}

BlockState wire_with_all_arms(BlockState wire, bool arms) {
  for (const Face side : horizontal_faces) {
    wire = data::with_word(wire, data::side_property(side), arms ? Word::side : Word::none);
  }
  return wire;
}

BlockState connected_wire(const View& view, PlacedBlock wire) {
  const bool has_headroom = !data::conducts(state_at(view, wire.at.above()));
  BlockState drawn = wire.state;
  for (const Face side : horizontal_faces) {
    drawn = data::with_word(drawn, data::side_property(side), arm_toward(view, wire.at, side, has_headroom));
  }
  if (wire_is_dot(drawn) && wire_is_dot(wire.state)) {
    return drawn;
  }
  // With nothing to either side, it runs straight on.
  BlockState extended = drawn;
  for (const Face side : horizontal_faces) {
    if (!wire_points(drawn, side) && !wire_points(drawn, clockwise(side)) && !wire_points(drawn, anticlockwise(side))) {
      extended = data::with_word(extended, data::side_property(side), Word::side);
    }
  }
  return extended;
}

bool carries_wire(BlockState floor) {
  return data::is_sturdy(floor, Face::up) || is(floor, blocks::hopper);
}

}  // namespace orrery
