#pragma once

#include "worlds/mobs/species.hpp"
#include "worlds/model/villagers.hpp"

// A merchant's stock.
namespace orrery {

/// Draws the trades of a villager's present level, or all of a wandering trader's.
void add_trades(const Mob& merchant);

/// At its job site, twice a day at most. What has sold well becomes dearer.
void restock_if_allowed(const Mob& merchant);
/// Once a day, what nobody has bought becomes cheaper again.
void let_demand_ease(const Mob& merchant);

/// The first cost as it stands, by the client's own arithmetic.
ItemStack price_of(const Trade& trade);

}  // namespace orrery
