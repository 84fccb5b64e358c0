#pragma once

#include <cstdint>

#include "worlds/data/name_table.hpp"
#include "worlds/data/recipes.hpp"

/// The layout of the generated recipe tables. Read them through recipes.hpp.
namespace orrery::data::tables {

extern const RecipeId recipe_id_pool[];

struct IngredientRow {
  Run<RecipeId, recipe_id_pool> uses;
  std::uint16_t fuel_ticks;
  Item remainder;  ///< Air for none.
};

extern const Recipe recipe_rows[];
extern const NameTable recipe_names;
/// By item.
extern const IngredientRow ingredient_rows[];

}  // namespace orrery::data::tables
