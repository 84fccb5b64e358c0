#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// The weather's turn at the surface of one column of a surrounded chunk: water freezes, snow settles, cauldrons fill.
void weather_column(Tx& tx, int x, int z, Random& random);

/// For a block that a player in survival mode has just dug. Ice leaves water, unless Silk Touch took it whole.
void leave_meltwater(Tx& tx, PlacedBlock dug, const ItemStack& tool);

}  // namespace orrery
