#pragma once

#include "net/replication/entity_replica.hpp"
#include "net/replication/tracked.hpp"
#include "worlds/model/minds.hpp"
#include "worlds/model/monsters.hpp"
#include "worlds/model/raids.hpp"

// How the components of mobs show. Each sets only entries that the entity's kind has.
namespace orrery::net {

void show(Tracked& mob, const Baby& baby);
void hide(Tracked& mob, const Baby& baby);
void show(Tracked& mob, const Target& target);
void hide(Tracked& mob, const Target& target);
void show(Tracked& mob, const Exertion& exertion);
void hide(Tracked& mob, const Exertion& exertion);
void show(Tracked& mob, const Metamorphosis& change);
void hide(Tracked& mob, const Metamorphosis& change);
void show(Tracked& mob, const CarriedBlock& carried);
void hide(Tracked& mob, const CarriedBlock& carried);
void show(Tracked& mob, const GuardianBeam& beam, EntityReplica& entities);
void hide(Tracked& mob, const GuardianBeam& beam);
void show(Tracked& mob, const Cheering& cheering);
void hide(Tracked& mob, const Cheering& cheering);
void show(Tracked& mob, const Casting& casting);
void hide(Tracked& mob, const Casting& casting);
void show(Tracked& mob, const Swell& swell);
void hide(Tracked& mob, const Swell& swell);
void show(Tracked& mob, const CubeSize& cube);

}  // namespace orrery::net
