#pragma once

#include "worlds/mobs/species.hpp"

// What a raider does while it has nobody to fight.
namespace orrery::goals {

/// Makes for its raid's village, and there for the nearest villager, seen or not.
Goal march_on_village(double speed);
/// Jumps about once the village has fallen.
Goal cheer();
/// Walks to where its patrol is bound.
Goal patrol(double speed);

}  // namespace orrery::goals
