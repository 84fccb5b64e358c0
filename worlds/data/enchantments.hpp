#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "worlds/data/attributes.hpp"
#include "worlds/data/enchantment_names.hpp"
#include "worlds/data/tags.hpp"

// Facts about enchantments. Test an id from outside against `enchantment_count` first.
namespace orrery::data {

/// A bound on the enchanting power at which a level is offered.
struct EnchantingCost {
  std::int32_t base;
  std::int32_t per_level_above_first;

  int at(int level) const { return base + per_level_above_first * (level - 1); }
};

struct EnchantmentModifier {
  Attribute attribute;
  ModifierOperation operation;
  Label id;  ///< The game adds "/" and the slot's name.
  float base;
  float per_level_above_first;
  float per_squared_level;
  float divisor;
  float divisor_per_level_above_first;

  float amount(int level) const {
    const auto above_first = static_cast<float>(level - 1);
    return (base + per_level_above_first * above_first + per_squared_level * static_cast<float>(level * level)) /
           (divisor + divisor_per_level_above_first * above_first);
  }
};

namespace tables {
extern const EnchantmentModifier enchantment_modifier_pool[];
}

struct EnchantmentFacts {
  std::uint8_t max_level;
  std::uint8_t weight;
  std::uint8_t anvil_cost;  ///< For each level; half as much from a book.
  SlotGroup slots;          ///< Where it works.
  EnchantingCost min_cost;
  EnchantingCost max_cost;
  ItemSet supported_items;  ///< What an anvil or a command puts it on.
  ItemSet primary_items;    ///< What an enchanting table offers it for.
  std::uint64_t excluded;   ///< A bit for each enchantment of its exclusive set.
  Run<EnchantmentModifier, tables::enchantment_modifier_pool> modifiers;
};

std::string_view name_of(Enchantment enchantment);
std::optional<Enchantment> find_enchantment(std::string_view name);
const EnchantmentFacts& facts_of(Enchantment enchantment);
/// Whether one item may have both. False for the same one twice.
bool are_compatible(Enchantment first, Enchantment second);
/// For tags of the registry "enchantment": curse, treasure, in_enchanting_table.
bool contains(const Tag& tag, Enchantment enchantment);

}  // namespace orrery::data
