#pragma once

#include "worlds/inventory/menu_kind.hpp"
#include "worlds/model/block_entity.hpp"

// A crafter's numbers are its menu's properties: 1 for each slot that is disabled, and then 1 while it is powered.
namespace orrery {

MenuRules crafter_menu();

/// Whether a hopper or a dropper may add to the slot. They fill the enabled slots evenly.
bool is_next_to_fill(const BlockEntity& crafter, int slot);

}  // namespace orrery
