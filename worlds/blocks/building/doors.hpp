#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Opens or closes either half of a door, for all to hear.
void swing_door(Tx& tx, PlacedBlock door, bool open);

}  // namespace orrery
