#pragma once

#include "worlds/blocks/behaviour.hpp"

namespace orrery {

/// Places the block that the player holds, at the clicked block or beside it, and uses it up. False if the item is no
/// block, or if the block cannot stand there or something is in its way.
bool place_held_block(Tx& tx, BlockPos clicked, const Touch& touch);

}  // namespace orrery
