#pragma once

#include <span>

#include "worlds/data/recipes.hpp"
#include "worlds/model/item_stack.hpp"

namespace orrery {

/// A square of 2 by 2 or 3 by 3 stacks, row by row.
using Grid = std::span<const ItemStack>;

inline constexpr int table_grid_width = 3;

constexpr int width_of(Grid grid) {
  return grid.size() < table_grid_width * table_grid_width ? table_grid_width - 1 : table_grid_width;
}

struct Craft {
  /// Null, with an empty result, if the grid makes nothing.
  const data::Recipe* recipe = nullptr;
  ItemStack result;
};

/// What one item of each of the grid's stacks makes.
Craft craft_from(Grid grid);

/// What one item of an input leaves behind: an empty bucket, or the original of a copy.
ItemStack remainder_of(const data::Recipe& recipe, const ItemStack& input);

}  // namespace orrery
