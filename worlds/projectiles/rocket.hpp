#pragma once

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/model/missiles.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

class Behaviours;

/// One from a crossbow or a dispenser keeps its course, and any other climbs.
inline bool flies_straight(const Projectile& rocket) {
  return !rocket.stack.empty() && (!rocket.weapon.empty() || !rocket.owner);
}

/// Its first update lights its `Fuse`.
void update_rocket(Tx& tx, EntityId rocket);

void add_rockets(Behaviours& behaviours);

}  // namespace orrery
