#pragma once

#include "worlds/generation/flora/grove.hpp"
#include "worlds/generation/overworld/land.hpp"
#include "worlds/generation/parts/canvas.hpp"

namespace orrery::generation {

/// Paints every tree that reaches the chunk. What it returns shows the trees just outside the chunk too.
Grove paint_woods(Canvas& canvas, const Land& land);

/// Whether trees and plants take root in it.
bool is_fertile(Block block);

}  // namespace orrery::generation
