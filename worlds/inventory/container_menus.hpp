#pragma once

#include "worlds/inventory/menu_kind.hpp"

// The menus that only keep items.
namespace orrery {

MenuRules chest_menu();
MenuRules large_chest_menu();
MenuRules dispenser_menu();
MenuRules hopper_menu();
MenuRules shulker_box_menu();
MenuRules ender_chest_menu();
MenuRules cargo_chest_menu();
MenuRules cargo_hopper_menu();

/// A shulker box holds anything but another.
bool fits_in_shulker_box(Item item);

}  // namespace orrery
