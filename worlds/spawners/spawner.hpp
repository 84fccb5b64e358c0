#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/model/block_entity.hpp"

// A spawner keeps its settings in its `data`, as the game saves them. It sleeps, and writes nothing, until a player
// comes near.
namespace orrery {

class Tx;

/// The same spawner, making mobs of this kind.
BlockEntity spawner_of(BlockEntity row, EntityKind kind);

/// What a spawn egg does. False if the block is no spawner, or the rule spawner_blocks_work is off.
bool set_spawner_kind(Tx& tx, PlacedBlock block, EntityKind kind);

/// For each services phase. Twice a second, it wakes the spawners that have a player in range.
void rouse_spawners(Tx& tx);

}  // namespace orrery
