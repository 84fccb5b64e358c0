#pragma once

#include "worlds/model/inventory.hpp"
#include "worlds/store/tx.hpp"

// Items that are used over time: food, bows, shields.
namespace orrery {

/// It goes on until the item is consumed, let go of, or no longer in that hand. False if something is in use already,
/// or the item is cooling down.
bool start_using(Tx& tx, EntityId player, Hand hand);

/// The player lets go. Calls the item's `release` hook.
void release_item(Tx& tx, EntityId player);

void continue_using(Tx& tx, EntityId player);

}  // namespace orrery
