#include "worlds/survival/attributes.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "worlds/data/enchantments.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/model/animals.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/living.hpp"
#include "worlds/model/minds.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/survival/equipment.hpp"

namespace orrery {
namespace {

using data::ModifierOperation;

constexpr double tame_wolf_health = 40;
constexpr double creative_block_reach_bonus = 0.5;
constexpr double creative_entity_reach_bonus = 2;

// As the game saves them, in the order of their enums.
constexpr std::array<std::string_view, 3> operation_names{"add_value", "add_multiplied_base", "add_multiplied_total"};
constexpr std::array<std::string_view, 11> slot_group_names{"any",   "mainhand", "offhand", "hand", "feet",  "legs",
                                                            "chest", "head",     "armor",   "body", "saddle"};

/// The modifiers of one attribute so far.
struct Tally {
  Attribute attribute{};
  double added = 0;
  double share_of_base = 1;
  double factor = 1;

  void count(Attribute modified, ModifierOperation operation, double amount) {
    if (modified == attribute) {
      added += operation == ModifierOperation::add_value ? amount : 0;
      share_of_base += operation == ModifierOperation::add_multiplied_base ? amount : 0;
      factor *= operation == ModifierOperation::add_multiplied_total ? 1 + amount : 1;
    }
  }
};

/// The first name is the default.
template <class Enum>
Enum choice_in(const nbt::Compound& fields, std::string_view key, const auto& names) {
  const auto* name = fields.get<std::string>(key);
  const auto* found = name != nullptr ? std::ranges::find(names, *name) : names.end();
  return static_cast<Enum>(found != names.end() ? found - names.begin() : 0);
}

void count_own_modifiers(Tally& tally, const nbt::List& modifiers, EquipmentSlot slot) {
  for (const nbt::Tag& tag : modifiers) {
    const auto* fields = tag.as<nbt::Compound>();
    const auto* type = fields != nullptr ? fields->get<std::string>("type") : nullptr;
    const auto* amount = fields != nullptr ? fields->get<double>("amount") : nullptr;
    const auto attribute = type != nullptr ? data::find_attribute(*type) : std::nullopt;
    if (attribute && amount != nullptr &&
        data::contains(choice_in<data::SlotGroup>(*fields, "slot", slot_group_names), slot)) {
      tally.count(*attribute, choice_in<ModifierOperation>(*fields, "operation", operation_names), *amount);
    }
  }
}

void count_enchantments(Tally& tally, const ItemStack& stack, EquipmentSlot slot) {
  const nbt::Tag* tag = component(stack, "enchantments");
  const auto* levels = tag != nullptr ? tag->as<nbt::Compound>() : nullptr;
  if (levels == nullptr) {
    return;
  }
  for (const nbt::Entry& entry : levels->entries()) {
    const auto enchantment = data::find_enchantment(entry.name);
    if (enchantment && data::contains(data::facts_of(*enchantment).slots, slot)) {
      for (const auto& modifier : data::facts_of(*enchantment).modifiers) {
        tally.count(modifier.attribute, modifier.operation, modifier.amount(enchantment_level(stack, entry.name)));
      }
    }
  }
}

void count_stack(Tally& tally, const ItemStack& stack, EquipmentSlot slot) {
  const nbt::Tag* own = component(stack, "attribute_modifiers");
  if (own != nullptr && own->as<nbt::List>() != nullptr) {
    count_own_modifiers(tally, *own->as<nbt::List>(), slot);
  } else if (!is_removed(stack, "attribute_modifiers")) {
    for (const data::Modifier& modifier : data::defaults_of(stack.item).modifiers) {
      if (data::contains(modifier.slots, slot)) {
        tally.count(modifier.attribute, modifier.operation, modifier.amount);
      }
    }
  }
  count_enchantments(tally, stack, slot);
}

std::optional<double> base_value_of(const Loadout& loadout, Attribute attribute) {
  if (loadout.tame && loadout.kind == entity_kinds::wolf && attribute == attributes::max_health) {
    return tame_wolf_health;
  }
  if (const Horse* horse = loadout.horse) {
    for (const auto& [own, value] : {std::pair{attributes::max_health, horse->max_health},
                                     {attributes::movement_speed, horse->movement_speed},
                                     {attributes::jump_strength, horse->jump_strength}}) {
      if (own == attribute) {
        return value;
      }
    }
  }
  const int size = loadout.cube_size;
  const bool is_magma = loadout.kind == entity_kinds::magma_cube;
  if (size > 0 && attribute == attributes::max_health) {
    return size * size;
  }
  if (size > 0 && attribute == attributes::attack_damage) {
    return size + (is_magma ? 2 : 0);
  }
  if (size > 0 && attribute == attributes::movement_speed) {
    return 0.2 + 0.1 * size;
  }
  return size > 0 && is_magma && attribute == attributes::armor ? 3 * size : data::base_value(loadout.kind, attribute);
}

}  // namespace

double attribute_of(const Loadout& loadout, Attribute attribute) {
  Tally tally{attribute};
  for (const EquipmentSlot slot : equipment_slots) {
    if (loadout.inventory != nullptr && !equipped(*loadout.inventory, slot).empty()) {
      count_stack(tally, equipped(*loadout.inventory, slot), slot);
    } else if (const auto index = static_cast<std::size_t>(slot);
               loadout.gear != nullptr && !loadout.gear->stacks[index].empty()) {
      count_stack(tally, loadout.gear->stacks[index], slot);
    }
  }
  if (loadout.tack != nullptr && std::ssize(loadout.tack->stacks) > Cargo::armour_slot) {
    count_stack(tally, loadout.tack->stacks[Cargo::armour_slot], EquipmentSlot::body);
  }
  if (loadout.effects != nullptr) {
    for (const ActiveEffect& active : loadout.effects->active) {
      for (const data::Modifier& modifier : data::facts_of(active.effect).modifiers) {
        tally.count(modifier.attribute, modifier.operation, modifier.amount * (active.amplifier + 1));
      }
    }
  }
  if (loadout.creative) {
    tally.count(attributes::block_interaction_range, ModifierOperation::add_value, creative_block_reach_bonus);
    tally.count(attributes::entity_interaction_range, ModifierOperation::add_value, creative_entity_reach_bonus);
  }
  const data::AttributeFacts& facts = data::facts_of(attribute);
  const double base = base_value_of(loadout, attribute).value_or(facts.usual);
  const double value = (base + tally.added) * tally.share_of_base * tally.factor;
  return std::isnan(value) ? facts.min : std::clamp(value, facts.min, facts.max);
}

double attribute_of(const View& view, EntityId entity, Attribute attribute) {
  const auto* abilities = view.find<Abilities>(entity);
  const auto* cube = view.find<CubeSize>(entity);
  const auto* horse = view.find<Horse>(entity);
  return attribute_of({view.get<Identity>(entity).kind, view.find<Inventory>(entity), view.find<Effects>(entity),
                       abilities != nullptr && abilities->mode == GameMode::creative, view.find<Gear>(entity),
                       cube != nullptr ? cube->size : 0, view.find<Tame>(entity) != nullptr, horse,
                       horse != nullptr ? view.find<Cargo>(entity) : nullptr},
                      attribute);
}

}  // namespace orrery
