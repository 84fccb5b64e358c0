#pragma once

#include "worlds/inventory/menu_kind.hpp"

namespace orrery {

/// The player's own window, whose own slots are the small crafting grid and the armour.
MenuRules own_menu();

}  // namespace orrery
