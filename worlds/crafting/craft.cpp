#include "worlds/crafting/craft.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "worlds/crafting/colors.hpp"
#include "worlds/crafting/special_recipes.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/names.hpp"

namespace orrery {
namespace {

ItemStack plain_result(const data::Recipe& recipe) {
  const ItemStack result{recipe.result, recipe.count};
  nbt::List effects;
  for (const auto& dose : recipe.stew_effects) {
    effects.push_back(
        {nbt::Compound({{"id", {with_namespace(data::name_of(dose.effect))}}, {"duration", {dose.duration_ticks}}})});
  }
  return effects.empty() ? result : with_component(result, "suspicious_stew_effects", {std::move(effects)});
}

Craft special_craft(const data::Recipe& recipe, Grid grid) {
  ItemStack result = special_result(recipe, grid);
  return {result.empty() ? nullptr : &recipe, std::move(result)};
}

}  // namespace

Craft craft_from(Grid grid) {
  const auto first = std::find_if(grid.begin(), grid.end(), [](const ItemStack& stack) { return !stack.empty(); });
  if (first == grid.end()) {
    return {};
  }
  std::array<Item, std::size_t{table_grid_width} * table_grid_width> cells{};
  std::transform(grid.begin(), grid.end(), cells.begin(), [](const ItemStack& stack) { return stack.item; });
  if (const auto* recipe = data::match_crafting(std::span(cells).first(grid.size()), width_of(grid), width_of(grid))) {
    return recipe->kind == data::RecipeKind::transmute ? special_craft(*recipe, grid)
                                                       : Craft{recipe, plain_result(*recipe)};
  }
  for (const data::RecipeId id : data::recipes_using(first->item)) {
    if (Craft craft = special_craft(data::recipe(id), grid); craft.recipe != nullptr) {
      return craft;
    }
  }
  return special_craft(data::recipes_of(data::RecipeKind::repair_item).front(), grid);
}

ItemStack remainder_of(const data::Recipe& recipe, const ItemStack& input) {
  if (const auto remainder = data::crafting_remainder(input.item)) {
    return {*remainder, 1};
  }
  const bool is_original = (recipe.kind == data::RecipeKind::book_cloning && input.item == recipe.result) ||
                           (recipe.kind == data::RecipeKind::banner_duplicate && !banner_layers(input).empty());
  return input.with_count(is_original ? 1 : 0);
}

}  // namespace orrery
