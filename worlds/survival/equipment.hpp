#pragma once

#include <array>
#include <string_view>

#include "worlds/data/items.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/store/tx.hpp"

// What an entity holds and wears. A player has it in their inventory, and a mob in its gear.
namespace orrery {

using data::EquipmentSlot;

inline constexpr std::array armour_slots{EquipmentSlot::feet, EquipmentSlot::legs, EquipmentSlot::chest,
                                         EquipmentSlot::head};
inline constexpr std::array equipment_slots{EquipmentSlot::main_hand, EquipmentSlot::off_hand, EquipmentSlot::feet,
                                            EquipmentSlot::legs,      EquipmentSlot::chest,    EquipmentSlot::head};

constexpr EquipmentSlot equipment_slot_of(Hand hand) {
  return hand == Hand::main ? EquipmentSlot::main_hand : EquipmentSlot::off_hand;
}

// `slot` is one of `equipment_slots`.

const ItemStack& equipped(const Inventory& inventory, EquipmentSlot slot);
/// Empty for an entity that has no such slot.
const ItemStack& equipped(const View& view, EntityId entity, EquipmentSlot slot);
/// The entity must be a player or a mob.
void set_equipped(Tx& tx, EntityId entity, EquipmentSlot slot, ItemStack stack);

/// The sum of an enchantment's levels on all the armour.
int armour_enchantment(const View& view, EntityId entity, std::string_view enchantment);

}  // namespace orrery
