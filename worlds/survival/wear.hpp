#pragma once

#include "worlds/survival/equipment.hpp"

namespace orrery {

/// The stack after `amount` uses, some of which Unbreaking may spare it. Empty if it broke.
ItemStack worn_down(ItemStack stack, int amount, Random& random);

/// Wears what the entity has in the slot, unless it is in creative mode. Returns whether the item broke.
bool wear_equipped(Tx& tx, EntityId entity, EquipmentSlot slot, int amount);

inline bool wear_held(Tx& tx, EntityId player, Hand hand, int amount = 1) {
  return wear_equipped(tx, player, equipment_slot_of(hand), amount);
}

/// Spends experience on damaged equipment with Mending, and returns the points that are left.
int mend_equipment(Tx& tx, EntityId entity, int points);

}  // namespace orrery
