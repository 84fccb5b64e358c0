#pragma once

#include <vector>

#include "worlds/store/tx.hpp"

namespace orrery {

/// Shows the player a container, unless it is blocked, or the player is leaving or has not yet ticked in this world.
/// The caller has checked the reach.
void open_container(Tx& tx, EntityId player, BlockPos at);

/// Closes the player's container, if one is open. What is on the cursor and in the crafting grid goes back into the
/// inventory, and what does not fit is dropped.
void close_window(Tx& tx, EntityId player);

/// Closes a container that is gone or out of reach, or that the player is leaving behind.
void close_window_if_lost(Tx& tx, EntityId player);

/// The players who have the container open, in runtime-id order.
std::vector<EntityId> viewers_of(const View& view, BlockPos at);

}  // namespace orrery
