#pragma once

#include <optional>

#include "worlds/data/recipes.hpp"
#include "worlds/inventory/menu_kind.hpp"

// The menus of the three furnaces and the brewing stand. Their blocks do the work.
namespace orrery {

namespace furnace_slots {
inline constexpr int input = 0;
inline constexpr int fuel = 1;
inline constexpr int output = 2;
}  // namespace furnace_slots

/// The three bottles come first.
namespace brewing_slots {
inline constexpr int ingredient = 3;
inline constexpr int fuel = 4;
}  // namespace brewing_slots

/// Its properties, in ticks: the fuel left, the fuel's whole time, the cooking done, and the whole cooking time.
MenuRules furnace_menu();
MenuRules smoker_menu();
MenuRules blast_furnace_menu();
/// Its properties: the ticks of brewing left, and the brews that the fuel is good for.
MenuRules brewing_stand_menu();

/// None for a menu that is not a furnace's.
std::optional<data::RecipeKind> cooking_kind_of(MenuKind kind);

}  // namespace orrery
