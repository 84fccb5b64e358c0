#include "worlds/survival/equipment.hpp"

#include <utility>

#include "worlds/model/item_data.hpp"
#include "worlds/model/minds.hpp"

namespace orrery {
namespace {

int inventory_index_of(const Inventory& inventory, EquipmentSlot slot) {
  const std::array indexes{
      inventory.slot_of(Hand::main), slots::off_hand, slots::feet, slots::legs, slots::chest, slots::head};
  return indexes.at(static_cast<std::size_t>(slot));
}

}  // namespace

const ItemStack& equipped(const Inventory& inventory, EquipmentSlot slot) {
  return inventory.stacks[inventory_index_of(inventory, slot)];
}

const ItemStack& equipped(const View& view, EntityId entity, EquipmentSlot slot) {
  static const ItemStack nothing;
  if (const auto* gear = view.find<Gear>(entity)) {
    return gear->stacks[static_cast<std::size_t>(slot)];
  }
  const auto* inventory = view.find<Inventory>(entity);
  return inventory != nullptr ? equipped(*inventory, slot) : nothing;
}

void set_equipped(Tx& tx, EntityId entity, EquipmentSlot slot, ItemStack stack) {
  if (tx.find<Inventory>(entity) == nullptr) {
    const auto* worn = tx.find<Gear>(entity);
    Gear gear = worn != nullptr ? *worn : Gear{};
    gear.stacks[static_cast<std::size_t>(slot)] = std::move(stack);
    tx.set(entity, std::move(gear));
    return;
  }
  Inventory inventory = tx.get<Inventory>(entity);
  inventory.stacks[inventory_index_of(inventory, slot)] = std::move(stack);
  tx.set(entity, std::move(inventory));
}

int armour_enchantment(const View& view, EntityId entity, std::string_view enchantment) {
  int levels = 0;
  for (const EquipmentSlot slot : armour_slots) {
    levels += enchantment_level(equipped(view, entity, slot), enchantment);
  }
  return levels;
}

}  // namespace orrery
