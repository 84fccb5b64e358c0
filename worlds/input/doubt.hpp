#pragma once

#include "worlds/store/tx.hpp"

// A client shows the outcome of an action before the server has answered. These take back a wrong guess.
namespace orrery {

/// Has the block sent again, if it is a block of a loaded chunk.
void doubt_block(Tx& tx, EntityId player, BlockPos at);

/// Has one inventory slot sent again.
void doubt_slot(Tx& tx, EntityId player, int slot);

}  // namespace orrery
