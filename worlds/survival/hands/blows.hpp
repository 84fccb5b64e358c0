#pragma once

#include "worlds/model/item_stack.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

// What enchantments add to anyone's blow.

/// From Sharpness, Smite and their like.
float enchanted_damage(const View& view, const ItemStack& weapon, EntityId target);

/// The attacker may be gone.
void prick_with_thorns(Tx& tx, EntityId wearer, EntityId attacker);

/// After a blow at close quarters has counted: Fire Aspect, the slowness of Bane of Arthropods, and Thorns.
void follow_through(Tx& tx, EntityId attacker, const ItemStack& weapon, EntityId target);

}  // namespace orrery
