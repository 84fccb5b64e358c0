#include "worlds/crafting/crafting_menu.hpp"

#include <utility>

#include "worlds/crafting/recipe_book.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/inventory/quick_move.hpp"
#include "worlds/inventory/stacks.hpp"

namespace orrery {
namespace {

constexpr SlotRange table_grid{slots::first_crafting, slots::first_crafting + table_grid_width* table_grid_width};

bool may_craft(const Menu& menu, const data::Recipe& recipe) {
  return !is_in_book(recipe) || !rule_is_on(*menu.view, GameRule::limited_crafting) ||
         knows_recipe(*menu.view, menu.player, data::id_of(recipe));
}

std::optional<SlotRange> route_to_grid(const Menu& menu, const ItemStack& stack) {
  return has_room(menu, stack, table_grid) ? std::optional(table_grid) : std::nullopt;
}

}  // namespace

MenuRules crafting_table_menu() {
  return {.screen = "crafting",
          .title_key = "container.crafting",
          .home = SlotHome::bench,
          .slot_count = table_grid.end,
          .output_slot = slots::crafting_result,
          .stands_on = is_block<blocks::crafting_table>,
          .route = route_to_grid,
          .returns_forwards = true,
          .compute = compute_craft,
          .take = take_craft};
}

SlotRange grid_slots(MenuKind kind) {
  if (kind == MenuKind::inventory) {
    return {slots::first_crafting, slots::head};
  }
  return kind == MenuKind::crafting_table ? table_grid : SlotRange{};
}

Grid grid_of(const Menu& menu) {
  const SlotRange grid = grid_slots(menu.window.kind);
  return {&menu[grid.first], static_cast<std::size_t>(grid.end - grid.first)};
}

void compute_craft(Menu& menu) {
  Craft craft = craft_from(grid_of(menu));
  const bool allowed = craft.recipe != nullptr && may_craft(menu, *craft.recipe);
  menu[slots::crafting_result] = allowed ? std::move(craft.result) : ItemStack{};
}

void take_craft(Menu& menu) {
  const data::Recipe& recipe = *craft_from(grid_of(menu)).recipe;
  const SlotRange grid = grid_slots(menu.window.kind);
  for (int slot = grid.first; slot < grid.end; ++slot) {
    ItemStack remainder = remainder_of(recipe, split(menu[slot], 1));
    menu.insert(slot, remainder);
    menu.hand_over(std::move(remainder));
  }
  menu.crafted.push_back(data::id_of(recipe));
}

}  // namespace orrery
