#pragma once

#include "worlds/data/recipes.hpp"
#include "worlds/inventory/menu.hpp"

namespace orrery {

enum class RecipePlacing : std::uint8_t {
  /// The menu must not be written back.
  refused,
  placed,
  /// The grid has been emptied into the inventory, which lacks an ingredient.
  lacking,
};

/// Lays a recipe out in the crafting grid or a furnace's input, from the player's inventory. Each time adds enough for
/// one more result. Damaged, enchanted and named items are passed over.
RecipePlacing lay_out_recipe(Menu& menu, const data::Recipe& recipe, bool as_many_as_possible);

}  // namespace orrery
