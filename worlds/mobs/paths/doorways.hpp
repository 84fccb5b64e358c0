#pragma once

#include "worlds/mobs/species.hpp"

// Doors in a walker's way.
namespace orrery {

/// Whether its paths may lead through closed wooden doors.
bool passes_doors(const Mob& mob);

/// One tick for a mob that opens or breaks doors, and is heading along `way`, which may be zero.
void deal_with_doors(const Mob& mob, Vec3 way);

/// From the middle of a door's block to the middle of the gap that it leaves when open.
Vec3 gap_offset(BlockState door);

}  // namespace orrery
