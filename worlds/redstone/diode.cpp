#include "worlds/redstone/diode.hpp"

#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery {
namespace {

int power_in_wire(BlockState state) {
  return is(state, blocks::redstone_wire) ? data::number(state, Property::power) : 0;
}

int input_from_side(const View& view, BlockPos at, Face side, SideInputs inputs) {
  const PlacedBlock source = placed_at(view, at.beside(side));
  if (inputs == SideInputs::diodes_only && !is_diode(source.state)) {
    return 0;
  }
  if (is(source.state, blocks::redstone_block)) {
    return full_power;
  }
  if (is(source.state, blocks::redstone_wire)) {
    return power_in_wire(source.state);
  }
  const auto hook = behaviour_of(source.state).strong_power;
  return hook != nullptr ? hook(view, source, opposite(side)) : 0;
}

}  // namespace

bool is_diode(BlockState state) {
  return is(state, blocks::repeater) || is(state, blocks::comparator);
}

int diode_input(const View& view, PlacedBlock diode) {
  const Face back = data::facing(diode.state);
  const int in_wire = power_in_wire(state_at(view, diode.at.beside(back)));
  return in_wire > 0 ? in_wire : power_from(view, diode.at, back);
}

int diode_side_input(const View& view, PlacedBlock diode, SideInputs inputs) {
  const Face side = clockwise(data::facing(diode.state));
  return std::max(input_from_side(view, diode.at, side, inputs),
                  input_from_side(view, diode.at, opposite(side), inputs));
}

bool feeds_diode(const View& view, PlacedBlock diode) {
  const Face output = opposite(data::facing(diode.state));
  const BlockState fed = state_at(view, diode.at.beside(output));
  return is_diode(fed) && data::facing(fed) != output;
}

void add_diodes(Behaviours& behaviours) {
  behaviours.blocks("repeater comparator",
                    {.appeared = [](Tx& tx, PlacedBlock diode, BlockState, bool) { notify_output(tx, diode); },
                     .removed = [](Tx& tx, PlacedBlock was, bool) { notify_output(tx, was); },
                     .stands = [](const View& view,
                                  PlacedBlock diode) { return data::holds_rim(state_at(view, diode.at.below())); }});
}

}  // namespace orrery
