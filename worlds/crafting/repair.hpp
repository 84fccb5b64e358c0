#pragma once

#include <string_view>

#include "worlds/model/item_data.hpp"

// What the crafting grid and the grindstone have in common when they make one item of two.
namespace orrery {

bool is_curse(std::string_view enchantment);

/// The curses of both, each at its higher level.
Enchantments curses_of(const ItemStack& first, const ItemStack& second);

/// Gives `stack` the durability that is left in both, and a little more.
ItemStack with_pooled_durability(ItemStack stack, const ItemStack& first, const ItemStack& second);

}  // namespace orrery
