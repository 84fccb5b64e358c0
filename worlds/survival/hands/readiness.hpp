#pragma once

#include "worlds/model/living.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

Readiness readiness_of(const View& view, EntityId player);

/// After a swing or a change of weapon, the next attack starts from nothing.
void reset_attack_strength(Tx& tx, EntityId player);
/// From 0 to 1.
float attack_strength(const View& view, EntityId player);

bool is_cooling_down(const View& view, EntityId player, Item item);
/// The player can use no such item for this long, and their client shows it.
void start_cooldown(Tx& tx, EntityId player, Item item, int ticks);

}  // namespace orrery
