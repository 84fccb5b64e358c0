#pragma once

#include "worlds/store/tx.hpp"

// All but `update_hunger` take any entity, and do nothing for one that has no hunger.
namespace orrery {

/// Each 4 of exhaustion cost a point of saturation, or else of food. Not in creative or spectator mode.
void exhaust(Tx& tx, EntityId entity, float exhaustion);
void feed(Tx& tx, EntityId entity, int food, float saturation);

/// One tick of digesting, regaining health and starving.
void update_hunger(Tx& tx, EntityId player);

}  // namespace orrery
