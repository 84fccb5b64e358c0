#pragma once

#include "worlds/model/actions.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Follows the client, or teleports it back if it went too fast, through a wall or into an unloaded chunk.
/// Moves are ignored while a teleport is unconfirmed, since they were made from the old place.
void move_player(Tx& tx, EntityId player, const actions::Move& move);

/// The same for the vehicle that the player drives. A move from anyone else is ignored.
void move_vehicle(Tx& tx, EntityId player, const actions::Drive& drive);

/// The player's client is told to take this velocity, so its next moves may be longer.
void allow_for_push(Tx& tx, EntityId player, Vec3 velocity);

}  // namespace orrery
