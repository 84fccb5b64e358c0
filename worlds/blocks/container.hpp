#pragma once

#include "worlds/store/tx.hpp"

// Chests of every kind, each on its own, and barrels.
namespace orrery {

/// 0 for a kind that is not a container.
int container_size(BlockEntityKind kind);

/// False too in an unloaded chunk.
bool is_container(const View& view, BlockPos at);

/// A chest does not open under a solid block.
bool is_lid_blocked(const View& view, BlockPos at);

/// Opens a chest or a barrel, unless its lid is blocked. The caller has checked the reach.
void open_container(Tx& tx, EntityId player, BlockPos at);

/// Shows that the number of players who hold the container open has changed.
void move_lid(Tx& tx, BlockPos at, int viewers_before, int viewers);

}  // namespace orrery
