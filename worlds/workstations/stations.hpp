#pragma once

#include "worlds/inventory/menu_kind.hpp"

namespace orrery {

/// The property of a stonecutter or a loom until one of its buttons is pressed.
inline constexpr int no_choice = -1;

MenuRules anvil_menu();
MenuRules enchanting_table_menu();
MenuRules grindstone_menu();
MenuRules loom_menu();
MenuRules smithing_table_menu();
MenuRules stonecutter_menu();

}  // namespace orrery
