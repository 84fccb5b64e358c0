#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/view.hpp"

namespace orrery {

/// Whether this state of wire has an arm on that horizontal side.
bool wire_points(BlockState wire, Face side);
bool wire_is_dot(BlockState wire);
/// The same wire as a cross or a dot.
BlockState wire_with_all_arms(BlockState wire, bool arms);

/// The wire as it connects to what is around it now. Alone, a dot stays a dot and any other shape becomes a cross.
BlockState connected_wire(const View& view, PlacedBlock wire);

bool carries_wire(BlockState floor);

}  // namespace orrery
