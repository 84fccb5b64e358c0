#pragma once

#include "net/replication/tracked.hpp"
#include "worlds/model/cloud.hpp"
#include "worlds/model/dragon.hpp"
#include "worlds/model/wither.hpp"

// How the dragon, the wither and what belongs to them show.
namespace orrery::net {

void show(Tracked& entity, const Dragon& dragon);
void show(Tracked& entity, const EndCrystal& crystal);
void show(Tracked& entity, const Cloud& cloud);
void show(Tracked& entity, const Forming& forming);
void hide(Tracked& entity, const Forming& forming);

}  // namespace orrery::net
