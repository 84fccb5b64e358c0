#include "worlds/crafting/place_recipe.hpp"

#include <algorithm>
#include <optional>

#include "worlds/crafting/crafting_menu.hpp"
#include "worlds/crafting/recipe_book.hpp"
#include "worlds/inventory/cooking_menus.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

/// A slot, and what the recipe wants in it.
struct Need {
  int slot = 0;
  data::ItemSet items;
};

/// None if the recipe is not for this menu, or too large for it.
std::vector<Need> needs_of(const Menu& menu, const data::Recipe& recipe) {
  if (cooking_kind_of(menu.window.kind) == recipe.kind) {
    return {{furnace_slots::input, recipe.ingredients[0]}};
  }
  const SlotRange grid = grid_slots(menu.window.kind);
  if (grid.end == 0 || recipe.kind >= data::RecipeKind::smelting) {
    return {};
  }
  const int side = width_of(grid_of(menu));
  const RecipeLayout layout = layout_of(recipe);
  if (layout.width > side || layout.height > side || std::ssize(layout.cells) > side * side) {
    return {};
  }
  // A single row or column goes in the middle.
  const auto margin = [side](int length) { return length == 1 && side == table_grid_width ? 1 : 0; };
  const int corner = grid.first + margin(layout.height) * side + margin(layout.width);
  const int row_length = layout.width > 0 ? layout.width : side;
  std::vector<Need> needs;
  for (int cell = 0; cell < std::ssize(layout.cells); ++cell) {
    if (!layout.cells[cell].empty()) {
      needs.push_back({corner + cell / row_length * side + cell % row_length, layout.cells[cell]});
    }
  }
  return needs;
}

/// How many results the inputs make already, if they are laid out for this recipe.
int results_ready(const Menu& menu, const data::Recipe& recipe, SlotRange inputs) {
  const bool fits = recipe.kind >= data::RecipeKind::smelting ? recipe.ingredients[0].contains(menu[inputs.first].item)
                                                              : craft_from(grid_of(menu)).recipe == &recipe;
  int fewest = fits ? max_results_per_click : 0;
  for (int slot = inputs.first; slot < inputs.end; ++slot) {
    fewest = menu[slot].empty() ? fewest : std::min(fewest, menu[slot].count);
  }
  return fewest;
}

/// False if the inventory has no room for them all.
bool put_inputs_away(Menu& menu, SlotRange inputs) {
  for (int input = inputs.first; input < inputs.end; ++input) {
    for (const bool into_empty : {false, true}) {
      for (const int slot : carrying_slots) {
        if (menu.inventory.stacks[slot].empty() == into_empty) {
          pour(menu[input], menu.inventory.stacks[slot]);
        }
      }
    }
    if (!menu[input].empty()) {
      return false;
    }
  }
  return true;
}

/// One oversized stack for each kind that may be used up.
std::vector<ItemStack> supplies_in(const Inventory& inventory) {
  std::vector<ItemStack> supplies;
  for (const int slot : carrying_slots) {
    const ItemStack& stack = inventory.stacks[slot];
    if (stack.empty() || damage_of(stack) > 0 || component(stack, "enchantments") != nullptr ||
        component(stack, "custom_name") != nullptr) {
      continue;
    }
    const auto same =
        std::find_if(supplies.begin(), supplies.end(), [&](const ItemStack& own) { return own.same_kind(stack); });
    if (same == supplies.end()) {
      supplies.push_back(stack);
    } else {
      same->count += stack.count;
    }
  }
  return supplies;
}

/// Finds a supply for each need, with enough for `amount` items in each slot.
class Allotment {
 public:
  Allotment(const std::vector<Need>& needs, const std::vector<ItemStack>& supplies, int amount)
      : needs_(&needs), supplies_(&supplies), amount_(amount), chosen_(needs.size(), -1) {}

  /// The place of each need's supply.
  std::optional<std::vector<int>> solve() && {
    for (std::size_t need = 0; need < chosen_.size(); ++need) {
      tried_.assign(supplies_->size(), false);
      if (!meet(need)) {
        return std::nullopt;
      }
    }
    return std::move(chosen_);
  }

 private:
  /// May send an earlier need to another supply. It recurses at most once for each of the nine needs.
  bool meet(std::size_t need) {
    for (int supply = 0; supply < std::ssize(*supplies_); ++supply) {
      const ItemStack& stack = (*supplies_)[supply];
      if (tried_[supply] || !(*needs_)[need].items.contains(stack.item) || max_stack_size_of(stack) < amount_) {
        continue;
      }
      tried_[supply] = true;
      bool has_enough = std::count(chosen_.begin(), chosen_.end(), supply) < stack.count / amount_;
      for (std::size_t other = 0; other < chosen_.size() && !has_enough; ++other) {
        has_enough = chosen_[other] == supply && meet(other);
      }
      if (has_enough) {
        chosen_[need] = supply;
        return true;
      }
    }
    return false;
  }

  const std::vector<Need>* needs_;
  const std::vector<ItemStack>* supplies_;
  int amount_;
  std::vector<int> chosen_;
  std::vector<bool> tried_;
};

void fetch(Menu& menu, int input, const ItemStack& kind, int amount) {
  for (const int slot : carrying_slots) {
    if (ItemStack& stack = menu.inventory.stacks[slot]; stack.same_kind(kind)) {
      pour(stack, menu[input], amount - menu[input].count);
    }
  }
}

}  // namespace

RecipePlacing lay_out_recipe(Menu& menu, const data::Recipe& recipe, bool as_many_as_possible) {
  const std::vector<Need> needs = needs_of(menu, recipe);
  if (needs.empty()) {
    return RecipePlacing::refused;
  }
  const SlotRange inputs =
      cooking_kind_of(menu.window.kind) ? only_slot(furnace_slots::input) : grid_slots(menu.window.kind);
  const int ready = results_ready(menu, recipe, inputs);
  if (!put_inputs_away(menu, inputs)) {
    return RecipePlacing::refused;
  }
  const std::vector<ItemStack> supplies = supplies_in(menu.inventory);
  for (int amount = as_many_as_possible ? max_results_per_click : ready + 1; amount > ready; --amount) {
    if (const auto chosen = Allotment(needs, supplies, amount).solve()) {
      for (std::size_t need = 0; need < needs.size(); ++need) {
        fetch(menu, needs[need].slot, supplies[(*chosen)[need]], amount);
      }
      return RecipePlacing::placed;
    }
  }
  return ready > 0 ? RecipePlacing::refused : RecipePlacing::lacking;
}

}  // namespace orrery
