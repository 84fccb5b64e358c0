#pragma once

#include "worlds/model/actions.hpp"
#include "worlds/store/tx.hpp"

// What a player does with their hotbar and hands while no window is open.
namespace orrery {

void select_slot(Tx& tx, EntityId player, int hotbar_index);
void drop_held(Tx& tx, EntityId player, bool whole_stack);
void swap_hands(Tx& tx, EntityId player);

/// Brings the block's item to hand: from the inventory, or in creative mode from nowhere.
void pick_block(Tx& tx, EntityId player, const actions::PickBlock& pick);

}  // namespace orrery
