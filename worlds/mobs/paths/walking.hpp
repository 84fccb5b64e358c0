#pragma once

#include <optional>

#include "worlds/mobs/species.hpp"

// Getting somewhere. Walkers go straight where the way is clear and search otherwise; swimmers and flyers only go
// straight.
namespace orrery {

/// Once a world's searches have visited this many places in a tick, the other mobs wait, and are served in turn.
inline constexpr std::size_t path_nodes_per_tick = 4000;

/// Sets out for the place, or for as near as it can get, at a multiple of its own speed. It is cheap to repeat while
/// the place stays much the same.
void walk_to(const Mob& mob, Vec3 place, double speed);
/// Call it on each tick to keep after an entity, which must exist, and to keep an eye on it.
void follow(const Mob& mob, EntityId other, double speed);
void stop_walking(const Mob& mob);
/// False once it has arrived, is stuck or has found no way.
bool is_walking(const Mob& mob);

/// Somewhere around `middle` where the mob could be: dry ground, water or air, by its family.
std::optional<Vec3> random_place(const Mob& mob, Vec3 middle, int range_blocks);

/// Where a walker stands to use a block: the nearest free place next to it, or else on top of it.
Vec3 place_beside(const Mob& mob, BlockPos block);

/// One tick along its route. Returns the way that it wants to go, as long as its multiple of speed, or zero.
Vec3 steer(const Mob& mob);

}  // namespace orrery
