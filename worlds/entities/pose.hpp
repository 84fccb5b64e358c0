#pragma once

#include "worlds/model/player.hpp"
#include "worlds/store/view.hpp"

// How a player stands, and what follows from it.
namespace orrery {

Pose pose_of(const View& view, EntityId entity);

Box player_box(Vec3 position, Pose pose);

/// The room that any entity takes up, which is less for a player who stoops or lies flat.
Box occupied_box(const View& view, EntityId entity);

Vec3 eye_position(const View& view, EntityId entity);

/// In blocks, from the eye.
double reach_of(const View& view, EntityId player);

/// Whether the block is within the player's reach plus `margin_blocks`. The default allows for the client's lag.
bool within_reach(const View& view, EntityId player, BlockPos at, double margin_blocks = 1);

}  // namespace orrery
