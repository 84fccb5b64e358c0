#pragma once

#include "worlds/model/cloud.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

struct ItemStack;

/// `at` must be in a loaded chunk.
EntityId spawn_cloud(Tx& tx, Vec3 at, Cloud cloud);

/// What a lingering potion leaves where it breaks: nothing, if it has no effects.
void leave_potion_cloud(Tx& tx, Vec3 at, const ItemStack& potion, EntityId thrower);

/// What a creeper leaves of its own effects, if it has any.
void leave_effects_behind(Tx& tx, EntityId creeper);

/// Fills the bottle in that hand, if dragon's breath is near.
bool bottle_dragon_breath(Tx& tx, EntityId player, Hand hand);

void update_cloud(Tx& tx, EntityId entity);

}  // namespace orrery
