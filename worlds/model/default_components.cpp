#include "worlds/model/default_components.hpp"

#include <algorithm>
#include <array>

#include "worlds/data/item_defaults.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/names.hpp"

namespace orrery {
namespace {

/// A component that starts empty on the items whose names end so.
struct StartsEmpty {
  std::string_view name;
  std::string_view item_ending;
  bool is_list = false;
};

constexpr auto starting_empty = std::to_array<StartsEmpty>({
    {"enchantments", ""},
    {"tooltip_display", ""},
    {"lore", "", true},
    {"container", "", true},
    {"banner_patterns", "", true},
    {"bees", "", true},
    {"stored_enchantments", "enchanted_book"},
    {"writable_book_content", "writable_book"},
    {"potion_contents", "potion"},
    {"potion_contents", "tipped_arrow"},
    {"map_decorations", "filled_map"},
    {"bundle_contents", "bundle", true},
    {"charged_projectiles", "crossbow", true},
    {"suspicious_stew_effects", "suspicious_stew", true},
});

std::optional<nbt::Tag> default_number(Item item, std::string_view name) {
  const int durability = data::max_durability(item);
  if (name == "repair_cost" || (name == "damage" && durability > 0) ||
      (name == "ominous_bottle_amplifier" && item == items::ominous_bottle)) {
    return {{0}};
  }
  if (name == "max_damage" && durability > 0) {
    return {{durability}};
  }
  return name == "max_stack_size" ? std::optional(nbt::Tag{data::max_stack_size(item)}) : std::nullopt;
}

/// The small components that say what an item does, in any spelling.
std::optional<nbt::Compound> default_record(Item item, std::string_view name) {
  constexpr float ticks_per_second = 20;
  const data::ItemDefaults& defaults = data::defaults_of(item);
  if (const data::FoodFacts* food = data::food_of(item); name == "food" && food != nullptr) {
    return nbt::Compound({{"nutrition", {food->nutrition}},
                          {"saturation", {food->saturation}},
                          {"can_always_eat", {static_cast<std::int8_t>(food->can_always_eat)}}});
  }
  if (const data::WeaponFacts* weapon = data::weapon_of(item); name == "weapon" && weapon != nullptr) {
    const float seconds = static_cast<float>(weapon->disable_blocking_ticks) / ticks_per_second;
    return nbt::Compound(
        {{"item_damage_per_attack", {weapon->wear_per_attack}}, {"disable_blocking_for_seconds", {seconds}}});
  }
  if (name == "enchantable" && defaults.enchantability > 0) {
    return nbt::Compound({{"value", {static_cast<std::int32_t>(defaults.enchantability)}}});
  }
  if (name == "use_cooldown" && defaults.use_cooldown_ticks > 0) {
    return nbt::Compound({{"seconds", {static_cast<float>(defaults.use_cooldown_ticks) / ticks_per_second}}});
  }
  if (name == "use_remainder" && defaults.use_remainder != Item::air) {
    return nbt::Compound({{"id", {with_namespace(data::name_of(defaults.use_remainder))}}});
  }
  return name == "glider" && defaults.glider ? std::optional(nbt::Compound()) : std::nullopt;
}

}  // namespace

std::optional<nbt::Tag> default_component(Item item, std::string_view name) {
  name = without_namespace(name);
  const data::ItemDefaults& defaults = data::defaults_of(item);
  const auto* empty = std::ranges::find_if(starting_empty, [&](const StartsEmpty& row) {
    return row.name == name && data::name_of(item).ends_with(row.item_ending);
  });
  if (empty != starting_empty.end()) {
    return empty->is_list ? nbt::Tag{nbt::List()} : nbt::Tag{nbt::Compound()};
  }
  if (name == "rarity") {
    return {{std::string(find_component_shape(name)->fields[static_cast<std::size_t>(defaults.rarity)].name)}};
  }
  if (name == "item_model") {
    return {{with_namespace(data::name_of(item))}};
  }
  if (name == "item_name") {
    return {{nbt::Compound({{"translate", {data::translation_key(item)}}})}};
  }
  if (name == "enchantment_glint_override" && defaults.glint) {
    return {{std::int8_t{1}}};
  }
  if (name == "fireworks" && item == items::firework_rocket) {
    return {{nbt::Compound({{"flight_duration", {static_cast<std::int8_t>(defaults.flight_duration)}}})}};
  }
  if (name == "pot_decorations" && item == items::decorated_pot) {
    return {{nbt::List(4, {with_namespace("brick")})}};
  }
  if (const auto record = default_record(item, name)) {
    return *canonical_component(name, {*record});
  }
  return default_number(item, name);
}

}  // namespace orrery
