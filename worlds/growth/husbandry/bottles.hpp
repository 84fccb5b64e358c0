#pragma once

#include "worlds/model/item_stack.hpp"

namespace orrery {

ItemStack water_bottle();
bool is_water_bottle(const ItemStack& stack);

}  // namespace orrery
