#pragma once

#include <vector>

#include "worlds/model/inventory.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Shows the player a menu on one block, or on the two of a large chest with the upper slots' first. Nothing opens for
/// a player who is leaving or has not yet ticked in this world, nor on blocks that do not suit the kind: block entities
/// must have as many slots as the menu. The caller has checked the reach, and that nothing blocks a lid.
void open_window(Tx& tx, EntityId player, MenuKind kind, std::vector<BlockPos> positions);
/// The same, on the `Cargo` of an entity.
void open_window_on(Tx& tx, EntityId player, MenuKind kind, EntityId holder);

/// Returns the player to their own window. What is on the cursor, in the crafting grid and on the bench goes back into
/// the inventory, and what does not fit is dropped.
void close_window(Tx& tx, EntityId player);

/// Closes a window whose block is gone or out of reach, or that the player is leaving behind.
void close_window_if_lost(Tx& tx, EntityId player);

/// Brings the result up to date, after something other than a click has changed the crafting grid.
void refresh_window(Tx& tx, EntityId player);

/// The players who have a window open on the block, in runtime-id order.
std::vector<EntityId> viewers_of(const View& view, BlockPos at);
/// How many of them are no spectators.
int lid_holders(const View& view, BlockPos at);

}  // namespace orrery
