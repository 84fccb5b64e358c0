#pragma once

#include "net/replication/tracked.hpp"
#include "worlds/model/villagers.hpp"

// How the components of villagers and golems look. See looks.cpp.
namespace orrery::net {

void show(Tracked& mob, const Vocation& vocation);
void show(Tracked& mob, const Displeasure& displeasure);
void hide(Tracked& mob, const Displeasure& displeasure);
void show(Tracked& mob, const Curing& curing);
void show(Tracked& mob, const Golem& golem);

}  // namespace orrery::net
