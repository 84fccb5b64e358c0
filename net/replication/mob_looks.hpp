#pragma once

#include "net/replication/tracked.hpp"
#include "worlds/model/minds.hpp"

// How the components of mobs show. Each sets only entries that the entity's kind has.
namespace orrery::net {

void show(Tracked& mob, const Baby& baby);
void hide(Tracked& mob, const Baby& baby);
void show(Tracked& mob, const Target& target);
void hide(Tracked& mob, const Target& target);
void show(Tracked& mob, const Exertion& exertion);
void hide(Tracked& mob, const Exertion& exertion);
void show(Tracked& mob, const Swell& swell);
void hide(Tracked& mob, const Swell& swell);
void show(Tracked& mob, const CubeSize& cube);

}  // namespace orrery::net
