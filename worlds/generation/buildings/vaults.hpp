#pragma once

#include <cstdint>
#include <vector>

#include "worlds/generation/overworld/land.hpp"
#include "worlds/generation/structures/blueprint.hpp"

// What is built inside the rock. Its rooms are full of cave air, in which later passes grow nothing.
namespace orrery::generation {

std::vector<Piece> plan_stronghold(std::int64_t seed, BlockPos middle);
std::vector<Piece> plan_fortress(std::int64_t seed, BlockPos middle);

/// Now and then, where a cave would open into one. It lies wholly inside the chunk, so it may look at the canvas.
void paint_dungeon(Canvas& canvas, const Land& land);

}  // namespace orrery::generation
