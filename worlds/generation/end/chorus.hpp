#pragma once

#include "runtime/base/random.hpp"
#include "worlds/generation/parts/canvas.hpp"

namespace orrery::generation {

/// No part of a chorus plant is further than this from its root along x or z.
inline constexpr int chorus_reach = 2;

/// A full-grown plant, whose root stands on end stone. All of it must lie in the canvas, and touch no other.
void grow_chorus(Canvas& canvas, BlockPos root, Random& random);

}  // namespace orrery::generation
