#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "worlds/data/attribute_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/data/pools.hpp"

// Attributes, and what each kind of entity starts with. Test an id from outside against `attribute_count` first.
namespace orrery::data {

struct AttributeFacts {
  double min;
  double max;
  double usual;
  bool synced;  ///< Whether clients are told of it.
};

std::string_view name_of(Attribute attribute);
std::optional<Attribute> find_attribute(std::string_view name);
const AttributeFacts& facts_of(Attribute attribute);

// These two enums are in the order of the game's ids.
enum class ModifierOperation : std::uint8_t { add_value, add_multiplied_base, add_multiplied_total };
enum class SlotGroup : std::uint8_t { any, main_hand, off_hand, hand, feet, legs, chest, head, armor, body, saddle };

bool contains(SlotGroup group, EquipmentSlot slot);

struct Modifier {
  Attribute attribute;
  ModifierOperation operation;
  SlotGroup slots;  ///< Where an item must be for this to count. `any` for an effect's.
  bool hidden;      ///< From the item's tooltip.
  Label id;         ///< "base_attack_damage", "effect.speed".
  double amount;
};

struct BaseValue {
  Attribute attribute;
  double value;
};

namespace tables {
extern const Modifier modifier_pool[];
extern const BaseValue base_value_pool[];
}  // namespace tables

using Modifiers = Run<Modifier, tables::modifier_pool>;
using BaseValues = Run<BaseValue, tables::base_value_pool>;

/// Every attribute that the kind has, by ascending id. Empty for what does not live.
BaseValues base_values(EntityKind kind);
/// Nothing if the kind lacks the attribute.
std::optional<double> base_value(EntityKind kind, Attribute attribute);

enum class MobCategory : std::uint8_t {
  monster,
  creature,
  ambient,
  axolotls,
  underground_water_creature,
  water_creature,
  water_ambient,
  misc
};

MobCategory category_of(EntityKind kind);
bool is_fire_immune(EntityKind kind);

}  // namespace orrery::data
