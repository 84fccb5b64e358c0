#pragma once

#include <optional>

#include "worlds/blocks/placed_block.hpp"

namespace orrery {

/// Where the rest of a door, a bed or a tall plant belongs, and in which state. Nothing for any other block.
std::optional<PlacedBlock> other_half(PlacedBlock half);

/// Whether `found` is the half that `other_half` gave, whatever has become of its other properties.
bool is_same_half(BlockState found, BlockState expected);

}  // namespace orrery
