#pragma once

#include <span>
#include <vector>

#include "worlds/blocks/behaviour.hpp"

// Hooks that most containers share.
namespace orrery {

/// For `use`.
bool open_own_window(Tx& tx, PlacedBlock container, const Touch& touch);

/// For `restocked`, of a block that `serve`s.
void wake_now(Tx& tx, PlacedBlock block);

/// For `gauge`.
int fullness_gauge(const View& view, PlacedBlock container, Face toward);
/// What a comparator makes of the slots of these blocks together.
int fullness_of(const View& view, std::span<const BlockPos> containers);
int fullness_of(const std::vector<ItemStack>& stacks);

}  // namespace orrery
