#include "worlds/crafting/recipe_book.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "worlds/crafting/craft.hpp"
#include "worlds/data/counts.hpp"
#include "worlds/model/inventory.hpp"

namespace orrery {
namespace {

/// Looking through an inventory on every tick would be most of what an idle player costs.
constexpr std::uint64_t study_period_ticks = 10;

std::vector<bool> membership_of(std::span<const data::RecipeId> recipes) {
  std::vector<bool> members(data::recipes().size());
  for (const data::RecipeId id : recipes) {
    members[static_cast<std::size_t>(id)] = true;
  }
  return members;
}

/// The ingredients in the inventory that the book has not studied.
std::vector<Item> new_ingredients(const Inventory& inventory, const RecipeBook& book) {
  std::bitset<data::item_count> seen;
  seen.set(static_cast<std::size_t>(Item::air));
  for (const Item item : book.studied) {
    seen.set(static_cast<std::size_t>(item));
  }
  std::vector<Item> found;
  for (const ItemStack& stack : inventory.stacks) {
    if (const auto bit = static_cast<std::size_t>(stack.item); !seen[bit] && !data::recipes_using(stack.item).empty()) {
      seen.set(bit);
      found.push_back(stack.item);
    }
  }
  return found;
}

}  // namespace

bool is_in_book(const data::Recipe& recipe) {
  return recipe.kind <= data::RecipeKind::imbue || recipe.kind >= data::RecipeKind::smelting;
}

RecipeLayout layout_of(const data::Recipe& recipe) {
  if (recipe.kind != data::RecipeKind::imbue) {
    return {recipe.width, recipe.height, {recipe.ingredients.begin(), recipe.ingredients.end()}};
  }
  std::vector<data::ItemSet> cells(std::size_t{table_grid_width} * table_grid_width, recipe.ingredients[1]);
  cells[cells.size() / 2] = recipe.ingredients[0];
  return {table_grid_width, table_grid_width, std::move(cells)};
}

std::vector<data::RecipeId> without_recipes(std::vector<data::RecipeId> recipes,
                                            std::span<const data::RecipeId> unwanted) {
  const std::vector<bool> members = membership_of(unwanted);
  std::erase_if(recipes, [&](data::RecipeId id) { return members[static_cast<std::size_t>(id)]; });
  return recipes;
}

bool knows_recipe(const View& view, EntityId player, data::RecipeId recipe) {
  const std::vector<data::RecipeId>& known = view.get<RecipeBook>(player).known;
  return std::find(known.begin(), known.end(), recipe) != known.end();
}

int learn_recipes(Tx& tx, EntityId player, std::span<const data::RecipeId> recipes) {
  if (recipes.empty()) {
    return 0;
  }
  RecipeBook book = tx.get<RecipeBook>(player);
  std::vector<bool> known = membership_of(book.known);
  int learned = 0;
  for (const data::RecipeId id : recipes) {
    if (!known[static_cast<std::size_t>(id)] && is_in_book(data::recipe(id))) {
      known[static_cast<std::size_t>(id)] = true;
      book.known.push_back(id);
      ++learned;
    }
  }
  tx.set(player, std::move(book));
  return learned;
}

int forget_recipes(Tx& tx, EntityId player, std::span<const data::RecipeId> recipes) {
  RecipeBook book = tx.get<RecipeBook>(player);
  const std::size_t before = book.known.size();
  book.known = without_recipes(std::move(book.known), recipes);
  const std::size_t forgotten = before - book.known.size();
  tx.set(player, std::move(book));
  return static_cast<int>(forgotten);
}

void study_inventory(Tx& tx, EntityId player) {
  if ((tx.tick() + static_cast<std::uint64_t>(player)) % study_period_ticks != 0) {
    return;
  }
  const std::vector<Item> ingredients = new_ingredients(tx.get<Inventory>(player), tx.get<RecipeBook>(player));
  if (ingredients.empty()) {
    return;
  }
  RecipeBook book = tx.get<RecipeBook>(player);
  std::vector<data::RecipeId> recipes;
  for (const Item item : ingredients) {
    const auto using_it = data::recipes_using(item);
    recipes.insert(recipes.end(), using_it.begin(), using_it.end());
    book.studied.push_back(item);
  }
  tx.set(player, std::move(book));
  learn_recipes(tx, player, recipes);
}

}  // namespace orrery
