#pragma once

#include <optional>

#include "worlds/model/living.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Makes a bed's head or an anchor in this world the player's respawn point, and tells them. False if it was already.
bool choose_respawn_point(Tx& tx, EntityId player, BlockPos at);

/// Sends a dead player to their respawn point, or else to a world's spawn. It also ends the credits.
void respawn(Tx& tx, EntityId player);
/// For one who is leaving for a spawn. Any earlier, and logging out would leave them alive where they died.
void revive(Tx& tx, EntityId player);

/// Asks for the chunks that `take_respawn_place` looks at. False while any is on its way.
bool require_respawn_chunks(Tx& tx, const RespawnPoint& point);

/// None if the point is in another world, or its bed or anchor is gone, empty or blocked. An anchor loses a charge.
std::optional<Placement> take_respawn_place(Tx& tx, const RespawnPoint& point);

}  // namespace orrery
