#include <algorithm>

#include "worlds/cues/cues.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/data/recipes.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/names.hpp"
#include "worlds/workstations/stations.hpp"

namespace orrery {
namespace smithing_table {
namespace {

/// The first three are also the places of a recipe's ingredients.
enum Slot : std::uint8_t { pattern, base, addition, result };

int capacity(int slot, const ItemStack& stack) {
  const auto recipes = data::recipes_using(stack.item);
  return any_number_if(std::any_of(recipes.begin(), recipes.end(), [&](data::RecipeId id) {
    const data::Recipe& recipe = data::recipe(id);
    return recipe.category == data::BookCategory::smithing && recipe.ingredients[slot].contains(stack.item);
  }));
}

std::optional<SlotRange> route(const Menu& menu, const ItemStack& stack) {
  for (const int slot : {pattern, base, addition}) {
    if (menu[slot].empty() && capacity(slot, stack) > 0) {
      return only_slot(slot);
    }
  }
  return std::nullopt;
}

const data::Recipe* recipe_in(const Menu& menu) {
  return data::smithing_recipe(menu[pattern].item, menu[base].item, menu[addition].item);
}

ItemStack forged(const data::Recipe& recipe, const ItemStack& piece, Item material) {
  if (recipe.kind == data::RecipeKind::smithing_transform) {
    return {recipe.result, recipe.count, piece.components};
  }
  const nbt::Compound trim({{"material", {with_namespace(data::defaults_of(material).trim_material)}},
                            {"pattern", {with_namespace(recipe.trim_pattern)}}});
  const ItemStack trimmed = with_component(piece.with_count(1), "trim", {trim});
  return trimmed.same_kind(piece) ? ItemStack{} : trimmed;
}

void compute(Menu& menu) {
  const data::Recipe* recipe = recipe_in(menu);
  menu[result] = recipe != nullptr ? forged(*recipe, menu[base], menu[addition].item) : ItemStack{};
  const bool is_filled = !menu[pattern].empty() && !menu[base].empty() && !menu[addition].empty();
  // Whether the screen crosses its arrow out.
  menu.window.properties = {is_filled && menu[result].empty() ? 1 : 0};
}

void take(Menu& menu) {
  menu.crafted.push_back(data::id_of(*recipe_in(menu)));
  for (const int slot : {pattern, base, addition}) {
    menu.consume(slot);
  }
}

void used(Tx& tx, const Menu& menu) {
  show_spectacle(tx, Spectacle::smithing_table_used, menu.window.positions.front());
}

}  // namespace
}  // namespace smithing_table

MenuRules smithing_table_menu() {
  return {.screen = "smithing",
          .title_key = "container.upgrade",
          .home = SlotHome::bench,
          .slot_count = smithing_table::result + 1,
          .property_count = 1,
          .output_slot = smithing_table::result,
          .stands_on = is_block<blocks::smithing_table>,
          .capacity = smithing_table::capacity,
          .route = smithing_table::route,
          .returns_forwards = true,
          .compute = smithing_table::compute,
          .take = smithing_table::take,
          .used = smithing_table::used};
}

}  // namespace orrery
