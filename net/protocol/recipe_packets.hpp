#pragma once

#include <cstdint>
#include <span>

#include "runtime/base/bytes.hpp"
#include "worlds/model/recipe_book.hpp"

// Each write_ function appends one whole frame. Recipes are encoded once, when they are first needed.
namespace orrery::net {

/// What the client needs to foresee clicks in furnaces and smithing tables, and a stonecutter's buttons.
void write_recipe_facts(Bytes& out);

/// The recipes take the place of all that the client knew.
void write_whole_recipe_book(Bytes& out, std::span<const data::RecipeId> recipes);
/// The client announces and highlights them.
void write_recipes_learned(Bytes& out, std::span<const data::RecipeId> recipes);
void write_recipes_forgotten(Bytes& out, std::span<const data::RecipeId> recipes);
void write_recipe_book_settings(Bytes& out, const RecipeBook& book);
void write_recipe_hint(Bytes& out, std::int32_t window, data::RecipeId recipe);

}  // namespace orrery::net
