#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// Adds one level to a cauldron at `at` that is empty, or is of that `kind` and not full. Lava fills it at once.
void top_up_cauldron(Tx& tx, BlockPos at, Block kind);

}  // namespace orrery
