#pragma once

#include "worlds/portals/opening.hpp"

namespace orrery {

/// How far from its target, along x and z, `build_portal` reads and writes blocks.
inline constexpr int portal_site_reach_blocks = 19;

/// Builds and lights a portal of 2 x 3 on the nearest ground that has room for it, or else on a platform of its own.
/// It builds on nothing that is not loaded.
Opening build_portal(Tx& tx, BlockPos target, bool along_x);

}  // namespace orrery
