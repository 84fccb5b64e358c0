#pragma once

#include "worlds/data/ids.hpp"
#include "worlds/generation/overworld/relief.hpp"

namespace orrery::generation {

/// Below this warmth, water freezes.
inline constexpr float freezing_warmth = -1.1F;
/// Above this wetness, caves are lush.
inline constexpr float lush_wetness = 1.1F;

Biome biome_at(const Site& site);
/// The biome of the caves below, which is `above` unless they have one of their own.
Biome cave_biome_at(const Site& site, Biome above);

}  // namespace orrery::generation
