#pragma once

#include <cstdint>
#include <string_view>

#include "worlds/model/item_stack.hpp"

namespace orrery {

/// Outside creative mode, work that costs this many levels is refused.
inline constexpr int too_expensive_levels = 40;

struct AnvilWork {
  /// Empty if there is nothing to do, or it is too expensive.
  ItemStack result;
  std::int32_t cost_levels = 0;
  /// Of the second stack.
  std::int32_t items_used = 0;
};

/// Repairs `target` with `offering` or adds that one's enchantments, and names it. A blank name removes its own.
AnvilWork work_on_anvil(const ItemStack& target, const ItemStack& offering, std::string_view name, bool creative);

/// What an item's repair cost becomes when it is worked once more.
std::int32_t raised_repair_cost(std::int32_t cost);

}  // namespace orrery
