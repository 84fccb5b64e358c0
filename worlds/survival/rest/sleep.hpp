#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Makes the bed the player's respawn point and lays them in it, or tells them why not. A villager who lies
/// there is only woken.
void go_to_bed(Tx& tx, EntityId player, PlacedBlock head);

/// Lays any living thing in the bed. False if somebody lies there.
bool lie_down(Tx& tx, EntityId entity, PlacedBlock head);

/// False too for a sleeper who has been moved.
bool lies_in_bed(const View& view, EntityId entity);

/// Stands a sleeper up beside their bed. Does nothing to any other entity.
void wake(Tx& tx, EntityId entity);

/// One tick of a player's sleep, if they sleep. Once enough players have slept for five seconds, the night passes.
void update_sleep(Tx& tx, EntityId player);

}  // namespace orrery
