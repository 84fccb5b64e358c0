#pragma once

#include "worlds/model/item_stack.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// In water or in the rain.
bool is_wet(const View& view, EntityId entity);

/// The player's client hurls itself along its line of sight.
void start_spinning(Tx& tx, EntityId player, const ItemStack& trident);

/// The first living thing that a spinning player touches is struck, and stops them.
void keep_spinning(Tx& tx, EntityId player);

}  // namespace orrery
