#pragma once

#include <optional>

#include "worlds/data/ids.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery {

struct PlacedBlock {
  BlockPos at;
  BlockState state{};
};

/// Where the rest of a door, a bed or a tall plant belongs, and in which state. Nothing for any other block.
std::optional<PlacedBlock> other_half(PlacedBlock half);

/// Whether `found` is the half that `other_half` gave, whatever has become of its other properties.
bool is_same_half(BlockState found, BlockState expected);

}  // namespace orrery
