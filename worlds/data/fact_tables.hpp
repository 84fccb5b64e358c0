#pragma once

#include <cstdint>
#include <span>

#include "worlds/data/block_facts.hpp"
#include "worlds/data/enchantments.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/data/name_table.hpp"

/// The layout of the generated tables behind the headers above. A signed field is -1 for none.
namespace orrery::data::tables {

struct KindRow {
  BaseValues base_values;
  MobCategory category;
  bool fire_immune;
};

/// `from` and `to` are both potions or both items.
struct BrewRow {
  std::uint16_t from;
  Item ingredient;
  std::uint16_t to;
};

/// Places in the tables of the same names.
struct ComponentRow {
  std::uint8_t defaults;
  std::int8_t food;
  std::int8_t consumable;
  std::int8_t weapon;
  std::int8_t equippable;
  std::int8_t blocking;
  std::int8_t spear;
};

struct BlockFactRow {
  std::uint16_t facts;
  std::uint16_t sounds;
  std::int16_t stripped;
  std::int16_t oxidized;
  std::int16_t scraped;
  std::int16_t waxed;
  std::int16_t unwaxed;
};

extern const NameTable attribute_names;
extern const AttributeFacts attribute_rows[];
extern const KindRow kind_rows[];

extern const NameTable damage_type_names;
extern const DamageTypeFacts damage_type_rows[];
extern const NameTable enchantment_names;
extern const EnchantmentFacts enchantment_rows[];

extern const NameTable mob_effect_names;
extern const EffectFacts effect_rows[];
extern const NameTable potion_names;
extern const PotionFacts potion_rows[];
extern const std::span<const BrewRow> potion_brews;
extern const std::span<const BrewRow> bottle_brews;

extern const ComponentRow component_rows[];
extern const ItemDefaults defaults_rows[];
extern const FoodFacts food_rows[];
extern const ConsumableFacts consumable_rows[];
extern const WeaponFacts weapon_rows[];
extern const EquippableFacts equippable_rows[];
extern const BlockingFacts blocking_rows[];
extern const SpearFacts spear_rows[];

extern const BlockFactRow block_fact_rows[];
extern const BlockFacts block_facts[];
extern const SoundGroup sound_groups[];
extern const std::uint8_t compost_percents[];

}  // namespace orrery::data::tables
