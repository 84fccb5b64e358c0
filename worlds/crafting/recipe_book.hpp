#pragma once

#include <span>
#include <vector>

#include "worlds/data/recipes.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// False for the recipes that have no fixed ingredients to show, such as repairs and fireworks.
bool is_in_book(const data::Recipe& recipe);

/// How the book shows a recipe, and lays it out.
struct RecipeLayout {
  /// Both are 0 if the order does not matter.
  int width = 0;
  int height = 0;
  /// Row by row; an empty set is an empty cell.
  std::vector<data::ItemSet> cells;
};

RecipeLayout layout_of(const data::Recipe& recipe);

std::vector<data::RecipeId> without_recipes(std::vector<data::RecipeId> recipes,
                                            std::span<const data::RecipeId> unwanted);

bool knows_recipe(const View& view, EntityId player, data::RecipeId recipe);

// These return how many recipes the book gained or lost.
int learn_recipes(Tx& tx, EntityId player, std::span<const data::RecipeId> recipes);
int forget_recipes(Tx& tx, EntityId player, std::span<const data::RecipeId> recipes);

/// For each of the player's ticks: twice a second, an ingredient that they hold for the first time teaches its recipes.
void study_inventory(Tx& tx, EntityId player);

}  // namespace orrery
