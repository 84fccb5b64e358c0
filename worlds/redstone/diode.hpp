#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/view.hpp"

// What repeaters and comparators share. Their `facing` is the side of their input.
namespace orrery {

bool is_diode(BlockState state);

/// Wire counts here whichever way it points.
int diode_input(const View& view, PlacedBlock diode);

enum class SideInputs : std::uint8_t { diodes_only, any };
/// The stronger of its two sides. Conducting blocks pass nothing on to a side.
int diode_side_input(const View& view, PlacedBlock diode, SideInputs inputs);

/// Whether its output goes into the back or the side of another diode. Such a one ticks before others.
bool feeds_diode(const View& view, PlacedBlock diode);

}  // namespace orrery
