#include "worlds/data/attributes.hpp"

#include "worlds/data/fact_tables.hpp"
#include "worlds/data/indexes.hpp"

namespace orrery::data {

std::string_view name_of(Attribute attribute) {
  return tables::attribute_names[index_of(attribute)];
}

std::optional<Attribute> find_attribute(std::string_view name) {
  return tables::attribute_names.find_as<Attribute>(name);
}

const AttributeFacts& facts_of(Attribute attribute) {
  return tables::attribute_rows[index_of(attribute)];
}

bool contains(SlotGroup group, EquipmentSlot slot) {
  switch (slot) {
    case EquipmentSlot::main_hand:
      return group == SlotGroup::any || group == SlotGroup::hand || group == SlotGroup::main_hand;
    case EquipmentSlot::off_hand:
      return group == SlotGroup::any || group == SlotGroup::hand || group == SlotGroup::off_hand;
    case EquipmentSlot::feet:
      return group == SlotGroup::any || group == SlotGroup::armor || group == SlotGroup::feet;
    case EquipmentSlot::legs:
      return group == SlotGroup::any || group == SlotGroup::armor || group == SlotGroup::legs;
    case EquipmentSlot::chest:
      return group == SlotGroup::any || group == SlotGroup::armor || group == SlotGroup::chest;
    case EquipmentSlot::head:
      return group == SlotGroup::any || group == SlotGroup::armor || group == SlotGroup::head;
    case EquipmentSlot::body:
      return group == SlotGroup::any || group == SlotGroup::armor || group == SlotGroup::body;
    case EquipmentSlot::saddle:
      return group == SlotGroup::any || group == SlotGroup::saddle;
  }
  return false;
}

BaseValues base_values(EntityKind kind) {
  return tables::kind_rows[index_of(kind)].base_values;
}

std::optional<double> base_value(EntityKind kind, Attribute attribute) {
  for (const BaseValue& base : base_values(kind)) {
    if (base.attribute == attribute) {
      return base.value;
    }
  }
  return std::nullopt;
}

MobCategory category_of(EntityKind kind) {
  return tables::kind_rows[index_of(kind)].category;
}

bool is_fire_immune(EntityKind kind) {
  return tables::kind_rows[index_of(kind)].fire_immune;
}

}  // namespace orrery::data
