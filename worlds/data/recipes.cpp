#include "worlds/data/recipes.hpp"

#include <algorithm>

#include "worlds/data/indexes.hpp"
#include "worlds/data/recipe_tables.hpp"

namespace orrery::data {
namespace {

/// The part of a list that is of one kind. The list must be in the order of `recipes()`.
template <class T, class KindOf>
std::span<const T> part_of_kind(std::span<const T> list, RecipeKind kind, KindOf kind_of) {
  const auto first = std::partition_point(list.begin(), list.end(), [&](const T& one) { return kind_of(one) < kind; });
  return {first, std::partition_point(first, list.end(), [&](const T& one) { return kind_of(one) == kind; })};
}

}  // namespace

std::span<const Recipe> recipes() {
  return {tables::recipe_rows, tables::recipe_names.size};
}

std::span<const Recipe> recipes_of(RecipeKind kind) {
  return part_of_kind(recipes(), kind, [](const Recipe& one) { return one.kind; });
}

const Recipe& recipe(RecipeId id) {
  return tables::recipe_rows[index_of(id)];
}

RecipeId id_of(const Recipe& recipe) {
  return static_cast<RecipeId>(&recipe - tables::recipe_rows);
}

const Recipe* find_recipe(std::string_view name) {
  const auto id = tables::recipe_names.find_as<RecipeId>(name);
  return id ? &recipe(*id) : nullptr;
}

std::span<const RecipeId> recipes_using(Item item) {
  const auto& uses = tables::ingredient_rows[index_of(item)].uses;
  return {uses.begin(), uses.size()};
}

std::span<const RecipeId> recipes_using(Item item, RecipeKind kind) {
  return part_of_kind(recipes_using(item), kind, [](RecipeId id) { return recipe(id).kind; });
}

const Recipe* cooking_recipe(RecipeKind kind, Item input) {
  const auto found = recipes_using(input, kind);
  return found.empty() ? nullptr : &recipe(found.front());
}

const Recipe* smithing_recipe(Item pattern, Item base, Item addition) {
  for (const RecipeKind kind : {RecipeKind::smithing_transform, RecipeKind::smithing_trim}) {
    for (const RecipeId id : recipes_using(pattern, kind)) {
      const auto& needed = recipe(id).ingredients;
      if (needed[0].contains(pattern) && needed[1].contains(base) && needed[2].contains(addition)) {
        return &recipe(id);
      }
    }
  }
  return nullptr;
}

int fuel_ticks(Item item) {
  return tables::ingredient_rows[index_of(item)].fuel_ticks;
}

std::optional<Item> crafting_remainder(Item item) {
  const Item remainder = tables::ingredient_rows[index_of(item)].remainder;
  return remainder == Item::air ? std::nullopt : std::optional{remainder};
}

}  // namespace orrery::data
