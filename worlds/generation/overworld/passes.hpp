#pragma once

#include "worlds/generation/overworld/land.hpp"
#include "worlds/generation/parts/canvas.hpp"

// The passes that paint an overworld chunk, in their order.

namespace orrery::generation {

/// Caves are full of lava up to here.
inline constexpr int cave_lava_level = -55;

/// Biomes, rock, soil and the sea.
void paint_strata(Canvas& canvas, const Land& land);
/// Tunnels, caverns and ravines. None touches water.
void carve_caves(Canvas& canvas, const Land& land);
void paint_ores(Canvas& canvas, const Land& land);
/// Moss, glow berries, dripstone, lichen and mushrooms.
void furnish_caves(Canvas& canvas, const Land& land);
/// Trees with their vines, then the plants of land and water.
void paint_vegetation(Canvas& canvas, const Land& land);
void paint_snow_and_ice(Canvas& canvas, const Land& land);

}  // namespace orrery::generation
