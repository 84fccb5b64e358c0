#include "worlds/workstations/anvil_work.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "worlds/data/enchantments.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

constexpr int combining_bonus_percent = 12;
constexpr int combining_cost_levels = 2;
/// One unit of material mends this part of an item's durability.
constexpr int units_for_full_repair = 4;

std::int32_t saturated(std::int64_t value) {
  return static_cast<std::int32_t>(std::min<std::int64_t>(value, INT32_MAX));
}

/// False if it needs no repair.
bool repair_with_material(AnvilWork& work, std::int32_t units) {
  const int step = max_damage_of(work.result) / units_for_full_repair;
  int damage = damage_of(work.result);
  for (; work.items_used < units && std::min(damage, step) > 0; ++work.items_used) {
    damage -= std::min(damage, step);
  }
  work.result = with_damage(work.result, damage);
  work.cost_levels += work.items_used;
  return work.items_used > 0;
}

void repair_with_twin(AnvilWork& work, const ItemStack& twin) {
  const std::int64_t mended =
      std::int64_t{max_damage_of(work.result)} * combining_bonus_percent / 100 + max_damage_of(twin) - damage_of(twin);
  if (const int damage = damage_of(work.result); damage > 0 && mended > 0) {
    work.result = with_damage(work.result, saturated(std::max<std::int64_t>(damage - mended, 0)));
    work.cost_levels += combining_cost_levels;
  }
}

int count_conflicts(const Enchantments& levels, Enchantment added) {
  return static_cast<int>(std::count_if(levels.begin(), levels.end(), [added](const auto& entry) {
    const auto own = data::find_enchantment(entry.first);
    return own && *own != added && !data::are_compatible(*own, added);
  }));
}

/// False if the offering has enchantments, and none of them fits.
bool add_enchantments(AnvilWork& work, const ItemStack& offering, bool creative) {
  Enchantments levels = enchantments_of(work.result);
  const Enchantments offered = enchantments_of(offering);
  const Item item = work.result.item;
  bool any_added = false;
  for (const auto& [name, level] : offered) {
    const Enchantment enchantment = data::find_enchantment(name).value();
    const data::EnchantmentFacts& facts = data::facts_of(enchantment);
    const int conflicts = count_conflicts(levels, enchantment);
    work.cost_levels += conflicts;
    const bool suits = creative || item == items::enchanted_book || facts.supported_items.contains(item);
    if (conflicts > 0 || !suits) {
      continue;
    }
    int& own = levels[name];
    own = std::min<int>(own == level ? level + 1 : std::max(own, level), facts.max_level);
    work.cost_levels +=
        own * (offering.item == items::enchanted_book ? std::max(1, facts.anvil_cost / 2) : facts.anvil_cost);
    work.cost_levels = work.result.count > 1 ? too_expensive_levels : work.cost_levels;
    any_added = true;
  }
  work.result = with_enchantments(work.result, levels);
  return any_added || offered.empty();
}

/// False if the two do not go together.
bool apply_offering(AnvilWork& work, const ItemStack& offering, bool creative) {
  const bool wears = is_damageable(work.result);
  if (wears && is_repaired_by(work.result, offering.item)) {
    return repair_with_material(work, offering.count);
  }
  if (offering.item != items::enchanted_book) {
    if (!wears || offering.item != work.result.item) {
      return false;
    }
    repair_with_twin(work, offering);
  }
  work.items_used = offering.count;
  return add_enchantments(work, offering, creative);
}

/// True if the name changes.
bool apply_name(ItemStack& stack, std::string_view name) {
  if (name.find_first_not_of(' ') == std::string_view::npos) {
    const bool was_named = component(stack, "custom_name") != nullptr;
    stack = without_component(stack, "custom_name");
    return was_named;
  }
  if (name == plain_text(shown_name_of(stack))) {
    return false;
  }
  stack = with_custom_name(stack, literal(std::string(name)));
  return true;
}

}  // namespace

AnvilWork work_on_anvil(const ItemStack& target, const ItemStack& offering, std::string_view name, bool creative) {
  AnvilWork work{.result = target};
  if (target.empty() || (!offering.empty() && !apply_offering(work, offering, creative))) {
    return {};
  }
  const bool only_naming = work.cost_levels == 0;
  work.cost_levels += apply_name(work.result, name) ? 1 : 0;
  if (work.cost_levels == 0) {
    return {};
  }
  work.cost_levels = saturated(std::int64_t{work.cost_levels} + repair_cost_of(target) + repair_cost_of(offering));
  const std::int32_t repair_cost = std::max(repair_cost_of(target), repair_cost_of(offering));
  work.result = with_repair_cost(work.result, only_naming ? repair_cost : raised_repair_cost(repair_cost));
  if (only_naming) {
    work.cost_levels = std::min(work.cost_levels, too_expensive_levels - 1);
    work.items_used = 0;
  }
  if (work.cost_levels >= too_expensive_levels && !creative) {
    work.result = {};
  }
  return work;
}

std::int32_t raised_repair_cost(std::int32_t cost) {
  return saturated(std::int64_t{cost} * 2 + 1);
}

}  // namespace orrery
