#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Puts one of the stack on a player in front of the dispenser. False if there is nobody who could wear it.
bool equip_from_dispenser(Tx& tx, PlacedBlock dispenser, ItemStack& stack);

}  // namespace orrery
