#pragma once

#include "worlds/mobs/species.hpp"
#include "worlds/model/villagers.hpp"

// A merchant with a customer.
namespace orrery {

/// Shows the player the merchant's wares, at their own prices. False if it has none.
bool open_stall(const Mob& merchant, EntityId player);

/// The player who has its window open; none if nobody has.
EntityId customer_of(const View& view, EntityId merchant);

/// Whether the player has a stall open whose merchant is dead, gone or out of reach.
bool is_stall_lost(const View& view, EntityId player);

/// After `sales` trades in the player's window: takes them off the merchant's stock, and rewards both.
void settle_sales(Tx& tx, EntityId player, const MarketStall& stall, int sales);

}  // namespace orrery
