#pragma once

#include "worlds/inventory/menu.hpp"

namespace orrery {

/// Whether any of the stack would go into these slots, which must be ones that take anything.
bool has_room(const Menu& menu, const ItemStack& stack, SlotRange range);

/// A shift-click: sends a slot's stack to the other part of the window, or puts it on.
void quick_move(Menu& menu, int slot);

}  // namespace orrery
