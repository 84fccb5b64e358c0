#include <algorithm>
#include <array>

#include "worlds/data/recipes.hpp"

namespace orrery::data {
namespace {

constexpr int max_grid_side = 3;

/// The smallest rectangle of a grid that holds all its items.
class FilledGrid {
 public:
  FilledGrid(std::span<const Item> cells, int width) : cells_(cells), stride_(width) {
    for (int index = 0; index < static_cast<int>(cells.size()); ++index) {
      if (const Item item = cells[static_cast<std::size_t>(index)]; item != Item::air) {
        items_.at(item_count_++) = item;
        left_ = std::min(left_, index % width);
        right_ = std::max(right_, index % width);
        top_ = std::min(top_, index / width);
        bottom_ = index / width;
      }
    }
  }

  int width() const { return right_ - left_ + 1; }
  int height() const { return bottom_ - top_ + 1; }
  Item at(int column, int row) const {
    const int index = (top_ + row) * stride_ + left_ + column;
    return cells_[static_cast<std::size_t>(index)];
  }
  std::span<const Item> items() const { return {items_.data(), item_count_}; }

 private:
  std::span<const Item> cells_;
  int stride_;
  std::array<Item, std::size_t{max_grid_side} * max_grid_side> items_{};
  std::size_t item_count_ = 0;
  int left_ = max_grid_side;
  int right_ = 0;
  int top_ = max_grid_side;
  int bottom_ = 0;
};

bool fits_shape(const Recipe& recipe, const FilledGrid& grid, bool mirrored) {
  if (grid.width() != recipe.width || grid.height() != recipe.height) {
    return false;
  }
  int index = 0;
  for (const ItemSet& needed : recipe.ingredients) {
    const int column = index % recipe.width;
    const Item item = grid.at(mirrored ? recipe.width - 1 - column : column, index / recipe.width);
    if (needed.empty() ? item != Item::air : !needed.contains(item)) {
      return false;
    }
    ++index;
  }
  return true;
}

/// Any two ingredients of a shapeless recipe are the same or share no item (the generator checks), so counting will do.
bool fits_in_any_order(const Recipe& recipe, std::span<const Item> items) {
  const auto& needed = recipe.ingredients;
  return needed.size() == items.size() && std::all_of(items.begin(), items.end(), [&](Item item) {
           const auto takes_item = [&](const ItemSet& set) { return set.contains(item); };
           const auto* taker = std::find_if(needed.begin(), needed.end(), takes_item);
           return taker != needed.end() &&
                  std::count_if(needed.begin(), needed.end(), takes_item) ==
                      std::count_if(items.begin(), items.end(), [&](Item other) { return taker->contains(other); });
         });
}

bool transmutes(const Recipe& recipe, std::span<const Item> items) {
  const auto is_input = [&](Item item) { return recipe.ingredients[0].contains(item); };
  const auto is_material = [&](Item item) { return recipe.ingredients[1].contains(item); };
  const auto input = std::find_if(items.begin(), items.end(), is_input);
  const auto materials = static_cast<std::size_t>(std::count_if(items.begin(), items.end(), is_material));
  if (input == items.end() || materials + 1 != items.size() || materials < 1 || materials > recipe.max_materials) {
    return false;
  }
  const bool copies = recipe.max_materials > 1;
  return copies || *input != recipe.result;
}

bool is_made_by(const Recipe& recipe, const FilledGrid& grid) {
  if (recipe.kind == RecipeKind::shaped) {
    return fits_shape(recipe, grid, false) || fits_shape(recipe, grid, true);
  }
  if (recipe.kind == RecipeKind::shapeless) {
    return fits_in_any_order(recipe, grid.items());
  }
  return recipe.kind == RecipeKind::transmute && transmutes(recipe, grid.items());
}

}  // namespace

const Recipe* match_crafting(std::span<const Item> grid, int width, int height) {
  if (width < 1 || width > max_grid_side || height > max_grid_side ||
      std::ssize(grid) != std::ptrdiff_t{width} * height) {
    return nullptr;
  }
  const FilledGrid filled(grid, width);
  const auto items = filled.items();
  const auto rarest = std::min_element(items.begin(), items.end(), [](Item left, Item right) {
    return recipes_using(left).size() < recipes_using(right).size();
  });
  if (rarest == items.end()) {
    return nullptr;
  }
  for (const RecipeId id : recipes_using(*rarest)) {
    if (is_made_by(recipe(id), filled)) {
      return &recipe(id);
    }
  }
  return nullptr;
}

}  // namespace orrery::data
