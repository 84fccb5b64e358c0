#pragma once

#include "worlds/mobs/species.hpp"

// How a mob's body moves, by the game's arithmetic.
namespace orrery {

/// Nothing moves one who is.
bool is_abed(const Mob& mob);

/// Whether it would stay just as it is without an effort.
bool is_settled(const Mob& mob);

/// One tick of walking, swimming, flying or falling. `effort` is what `steer` gives.
void travel(const Mob& mob, Vec3 effort);

/// On its turns, the living things that it overlaps push it aside, and too many of them crush it. It looks at a bounded
/// number, however large the crowd.
void jostle(const Mob& mob);

}  // namespace orrery
