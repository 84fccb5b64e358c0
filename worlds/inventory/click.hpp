#pragma once

#include "worlds/inventory/menu.hpp"
#include "worlds/model/actions.hpp"

namespace orrery {

/// The slot number of a click beside the window.
inline constexpr int outside_window = -999;

/// Does what the game's client does on this click. One that names no slot or button of its mode changes nothing.
void apply_click(Menu& menu, const actions::Click& click);

}  // namespace orrery
