#pragma once

#include "worlds/model/item_stack.hpp"

namespace orrery {

/// Whether a jukebox takes it.
bool is_playable(const ItemStack& stack);

}  // namespace orrery
