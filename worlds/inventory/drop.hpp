#pragma once

#include "worlds/model/item_stack.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Nobody can pick up a thrown item for this long, so that it does not come straight back.
inline constexpr std::int32_t thrown_pickup_delay_ticks = 40;

/// Throws a stack where the player looks. The caller has taken it out of the inventory. An empty stack makes nothing.
void drop_from_player(Tx& tx, EntityId player, const ItemStack& stack,
                      std::int32_t pickup_delay_ticks = thrown_pickup_delay_ticks);

/// Empties the inventory on to the ground around the player.
void scatter_inventory(Tx& tx, EntityId player);

}  // namespace orrery
