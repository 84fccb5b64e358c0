#pragma once

#include "worlds/blocks/ray.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

// What arrows and tridents share.

void stick_in_block(Tx& tx, EntityId shaft, const RayHit& hit);

/// One tick in a block. It falls when that goes, may be picked up, and unless it `lasts` expires after a minute.
void rest_in_block(Tx& tx, EntityId shaft, bool lasts);

/// Removes it if a player who is near takes it. A trident is only for its owner, while they are in this world.
void offer_to_players(Tx& tx, EntityId shaft);

/// Sends it back out of the box that it has just entered.
void glance_off(Tx& tx, EntityId shaft);

}  // namespace orrery
