#pragma once

#include <optional>

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/view.hpp"

// Where a player can get up. A place that harms is taken only if there is no other.
namespace orrery {

bool is_bed(BlockState state);

std::optional<Vec3> place_beside_bed(const View& view, PlacedBlock head);
std::optional<Vec3> place_beside_anchor(const View& view, BlockPos anchor);

}  // namespace orrery
