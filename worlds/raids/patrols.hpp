#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

class Crowd;

/// The game's mean wait between two chances of a patrol.
inline constexpr std::uint64_t patrol_interval_ticks = 12'600;

/// For each round of spawning. From the sixth day on, by day, a patrol now and then appears near one of the watchers.
void spawn_patrol_if_due(Tx& tx, const Crowd& watchers);

/// A captain and a few more pillagers, 24 to 48 blocks off along each axis. None comes near a village.
void send_patrol(Tx& tx, Vec3 watcher, Random& random);

}  // namespace orrery
