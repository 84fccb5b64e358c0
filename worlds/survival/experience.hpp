#pragma once

#include "worlds/model/living.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// The last level whose `points_to_leave` fit an int.
inline constexpr std::int32_t max_experience_level = 238'609'311;

/// The points that lead from the start of this level to the next.
std::int32_t points_to_leave(std::int32_t level);

// Either amount may be negative. Nobody falls below nothing.
void add_experience_points(Tx& tx, EntityId player, std::int32_t points);
void add_experience_levels(Tx& tx, EntityId player, std::int32_t levels);

inline std::int32_t experience_level(const View& view, EntityId player) {
  return view.get<Experience>(player).level;
}
inline std::int32_t enchanting_seed(const View& view, EntityId player) {
  return view.get<Experience>(player).enchanting_seed;
}
/// After enchanting: takes the levels, and draws a new seed.
void pay_for_enchanting(Tx& tx, EntityId player, std::int32_t levels);

/// Scatters orbs of the game's sizes that are worth `points` together. The place's chunk must be loaded.
void spawn_orbs(Tx& tx, Vec3 at, std::int32_t points);

/// Ages an orb, merges it with its like, and lets it drift to a player who takes it.
void update_orb(Tx& tx, EntityId orb);

}  // namespace orrery
