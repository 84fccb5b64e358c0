#include <algorithm>
#include <utility>

#include "worlds/crafting/repair.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/enchantments.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/workstations/anvil_work.hpp"
#include "worlds/workstations/stations.hpp"

namespace orrery {
namespace grindstone {
namespace {

enum Slot : std::uint8_t { upper, lower, result };

/// Each curse that stays counts as one use of an anvil.
ItemStack with_only(ItemStack stack, const Enchantments& curses) {
  std::int32_t repair_cost = 0;
  for (std::size_t count = 0; count < curses.size(); ++count) {
    repair_cost = raised_repair_cost(repair_cost);
  }
  stack = with_repair_cost(with_enchantments(std::move(stack), curses), repair_cost);
  stack.item = stack.item == items::enchanted_book && curses.empty() ? items::book : stack.item;
  return stack;
}

ItemStack ground(const ItemStack& first, const ItemStack& second) {
  if (first.count > 1 || second.count > 1) {
    return {};
  }
  const Enchantments curses = curses_of(first, second);
  if (first.empty() || second.empty()) {
    const ItemStack& only = first.empty() ? second : first;
    return enchantments_of(only).empty() ? ItemStack{} : with_only(only, curses);
  }
  if (is_damageable(first)) {
    return first.item == second.item ? with_only(with_pooled_durability(first, first, second), curses) : ItemStack{};
  }
  return first == second && max_stack_size_of(first) > 1 ? with_only(first.with_count(2), curses) : ItemStack{};
}

int capacity(int /*slot*/, const ItemStack& stack) {
  return any_number_if(is_damageable(stack) || !enchantments_of(stack).empty());
}

std::optional<SlotRange> route(const Menu& menu, const ItemStack& /*stack*/) {
  return menu[upper].empty() || menu[lower].empty() ? std::optional(SlotRange{upper, result}) : std::nullopt;
}

void compute(Menu& menu) {
  menu[result] = ground(menu[upper], menu[lower]);
}

/// From half to all of the least power that the enchantments took.
void take(Menu& menu) {
  int power = 0;
  for (const int slot : {upper, lower}) {
    for (const auto& [name, level] : enchantments_of(std::exchange(menu[slot], {}))) {
      power += is_curse(name) ? 0 : data::facts_of(data::find_enchantment(name).value()).min_cost.at(level);
    }
  }
  const int half = (power + 1) / 2;
  menu.experience_released +=
      half + menu.view->random("grindstone", static_cast<std::uint64_t>(menu.player)).below(half);
}

void used(Tx& tx, const Menu& menu) {
  const BlockPos at = menu.window.positions.front();
  spawn_orbs(tx, at.center(), menu.experience_released);
  show_spectacle(tx, Spectacle::grindstone_used, at);
}

}  // namespace
}  // namespace grindstone

MenuRules grindstone_menu() {
  return {.screen = "grindstone",
          .title_key = "container.grindstone_title",
          .home = SlotHome::bench,
          .slot_count = grindstone::result + 1,
          .output_slot = grindstone::result,
          .stands_on = is_block<blocks::grindstone>,
          .capacity = grindstone::capacity,
          .route = grindstone::route,
          .returns_forwards = true,
          .compute = grindstone::compute,
          .take = grindstone::take,
          .used = grindstone::used};
}

}  // namespace orrery
