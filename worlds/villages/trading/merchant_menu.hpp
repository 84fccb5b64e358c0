#pragma once

#include "worlds/inventory/menu_kind.hpp"

namespace orrery {

MenuRules merchant_menu();

/// The player picks a trade from the list: what they had laid out goes back, and what it costs is laid out. False,
/// with nothing changed, if the menu has no such trade.
bool lay_out_trade(Menu& menu, int index);

}  // namespace orrery
