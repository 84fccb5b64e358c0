#pragma once

#include "worlds/store/view.hpp"

// How a player stands, and what follows from it.
namespace orrery {

inline constexpr double sneaking_height_blocks = 1.5;
inline constexpr double crawling_height_blocks = 0.6;

/// The room that any entity takes up, which is less for a player who sneaks.
Box occupied_box(const View& view, EntityId entity);

Vec3 eye_position(const View& view, EntityId player);

/// In blocks, from the eye.
double reach_of(const View& view, EntityId player);

/// Whether the block is within the player's reach plus `margin_blocks`. The default allows for the client's lag.
bool within_reach(const View& view, EntityId player, BlockPos at, double margin_blocks = 1);

}  // namespace orrery
