#pragma once

#include <span>

#include "runtime/base/random.hpp"
#include "worlds/generation/parts/fixture.hpp"
#include "worlds/model/item_stack.hpp"

namespace orrery::generation {

/// Scatters what the table gives over the slots, which must be empty.
void stock_chest(std::span<ItemStack> slots, ChestLoot table, Random& random);

}  // namespace orrery::generation
