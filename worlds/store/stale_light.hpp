#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// Grows the StaleLight row of the block's section to hold the block.
void mark_light_stale(Tx& tx, BlockPos at);

}  // namespace orrery
