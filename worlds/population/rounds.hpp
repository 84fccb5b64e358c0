#pragma once

#include "worlds/data/attributes.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

class Crowd;

/// Mobs come and go in rounds, so that the ticks between cost nothing.
inline constexpr int population_round_ticks = 10;
/// No mob appears further from every player than this, and no fleeting one stays there.
constexpr double range_of(data::MobCategory category) {
  return category == data::MobCategory::water_ambient ? 64 : 128;
}

/// One round: spawns mobs and lets lonely ones expire. Does nothing where no player watches.
void renew_population(Tx& tx);

/// Tries a bounded number of places around some of the watchers, for each category that is under its cap there.
void spawn_near(Tx& tx, const Crowd& watchers);
void dismiss_far_from(Tx& tx, const Crowd& watchers);

}  // namespace orrery
