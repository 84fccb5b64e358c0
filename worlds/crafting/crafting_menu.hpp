#pragma once

#include "worlds/crafting/craft.hpp"
#include "worlds/inventory/menu_kind.hpp"

// The crafting table's menu, and the hooks that the player's own window shares with it. In both, the result is the
// first slot and the grid follows.
namespace orrery {

MenuRules crafting_table_menu();

/// Empty for a menu that has none.
SlotRange grid_slots(MenuKind kind);
Grid grid_of(const Menu& menu);

void compute_craft(Menu& menu);
void take_craft(Menu& menu);

}  // namespace orrery
