#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// Changes a block to a higher one, and lifts whatever stood on it to the new top.
void change_block_underfoot(Tx& tx, BlockPos at, BlockState state);

}  // namespace orrery
