#pragma once

#include "worlds/inventory/menu.hpp"

namespace orrery {

/// A shift-click: sends a slot's stack to the other part of the window, or puts it on.
void quick_move(Menu& menu, int slot);

}  // namespace orrery
