#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Gives the wire the power that it should have, and all wire that depends on it too. Each is written once, however
/// far its power falls. Then the blocks within two steps of each changed wire are updated, the nearest wire's first.
/// Call it only from within an update, so that nothing runs until it has returned.
void settle_wire(Tx& tx, PlacedBlock wire);

}  // namespace orrery
