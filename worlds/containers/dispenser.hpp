#pragma once

#include "worlds/model/item_stack.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Throws a stack out of one face of a block, as a dropper does, but without its sound and smoke.
void throw_from_block(Tx& tx, BlockPos at, Face facing, const ItemStack& stack);

}  // namespace orrery
