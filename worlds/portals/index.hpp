#pragma once

#include <optional>

#include "worlds/portals/opening.hpp"

// The saved index of a world's nether portals, with which a search reads no chunk.
namespace orrery {

/// Enters the portal that has a block at `at`, if there is one.
void index_portal(Tx& tx, BlockPos at);

/// Of the portals in the index that reach within `range_blocks` of `target` along x and z, the nearest. Those outside
/// the border or in a damaged chunk do not count.
std::optional<Opening> nearest_known_portal(const View& view, BlockPos target, int range_blocks);

}  // namespace orrery
