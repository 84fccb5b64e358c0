#pragma once

#include "worlds/inventory/menu_kind.hpp"

namespace orrery {

/// Its one slot is the book, and its one property the open page, from 0.
MenuRules lectern_menu();

}  // namespace orrery
