#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/support.hpp"

namespace orrery {
namespace {

/// The facing of the stairs on `side`, if they are of the same half.
std::optional<Face> facing_of_stairs(const View& view, PlacedBlock stairs, Face side) {
  const BlockState other = state_at(view, stairs.at.beside(side));
  const bool level = data::word(other, Property::half) == data::word(stairs.state, Property::half);
  return level && is_in<"stairs">(other) ? std::optional{data::facing(other)} : std::nullopt;
}

/// Stairs turn a corner with those across their back or their front, unless that would break a straight run.
Word shape_of_stairs(const View& view, PlacedBlock stairs) {
  const Face facing = data::facing(stairs.state);
  const auto back = facing_of_stairs(view, stairs, facing);
  if (back && !same_axis(*back, facing) && facing_of_stairs(view, stairs, opposite(*back)) != facing) {
    return *back == anticlockwise(facing) ? Word::outer_left : Word::outer_right;
  }
  const auto front = facing_of_stairs(view, stairs, opposite(facing));
  if (front && !same_axis(*front, facing) && facing_of_stairs(view, stairs, *front) != facing) {
    return *front == anticlockwise(facing) ? Word::inner_left : Word::inner_right;
  }
  return Word::straight;
}

BlockState shape_stairs(const View& view, PlacedBlock stairs, Face side, BlockState /*neighbour*/) {
  return is_vertical(side) ? stairs.state
                           : data::with_word(stairs.state, Property::shape, shape_of_stairs(view, stairs));
}

}  // namespace

void add_stairs(Behaviours& behaviours) {
  behaviours.blocks("#stairs", shaped_by<shape_stairs>());
}

}  // namespace orrery
