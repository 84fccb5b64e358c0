#pragma once

#include "worlds/mobs/species.hpp"

namespace orrery {

/// A mob at peace decides this often, and not at all in between.
inline constexpr std::int32_t turn_ticks = 10;
/// The time between two calls of a species' `each_second`.
inline constexpr std::int32_t mob_second_ticks = 20;

/// One tick of a living mob's will: its species' hooks, its target, and the one goal that runs. A goal gives way to an
/// earlier one in the species' list.
void think(const Mob& mob);

/// Drops its goal, its target and its route.
void clear_mind(Tx& tx, EntityId mob);

/// For a goal's `wants`: true about once in `mean_ticks`.
bool feels_like(const Mob& mob, std::string_view purpose, std::int32_t mean_ticks);

/// 0 on the tick on which the goal was taken up.
inline std::int32_t ticks_pursued(const Mob& mob, const Mind& mind) {
  return static_cast<std::int32_t>(mob.tx.tick() - mind.since_tick);
}

void set_exertion(const Mob& mob, bool exerted);
/// For a goal's `stop`.
inline void relax(const Mob& mob) {
  set_exertion(mob, false);
}

}  // namespace orrery
