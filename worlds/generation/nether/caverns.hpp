#pragma once

#include <bitset>
#include <cstdint>

#include "worlds/generation/parts/canvas.hpp"
#include "worlds/generation/parts/lattice.hpp"

namespace orrery::generation {

/// From the bedrock floor to the bedrock roof.
inline constexpr int nether_height = 128;
inline constexpr int lava_sea_level = 31;
/// A bare, level hall is always here.
inline constexpr BlockPos nether_spawn_place{0, 64, 0};

/// The rock and the biomes of the nether, in a chunk and a margin around it.
class Caverns {
 public:
  /// As far as a fungus or a cluster of glowstone reaches.
  static constexpr int margin = 4;
  /// By y.
  using Rock = std::bitset<nether_height>;

  Caverns(std::int64_t seed, const Canvas& canvas);

  std::int64_t seed() const { return seed_; }
  Rock rock(int x, int z) const;
  Biome biome(int x, int z) const;
  /// Varies over a few blocks.
  float patch(int x, int z) const { return patch_.at(x, z); }

 private:
  std::int64_t seed_;
  Lattice density_;
  Noise heat_;
  Noise damp_;
  Noise patch_;
};

/// Blocks from the spawn along x or z, whichever is more.
int distance_from_nether_spawn(int x, int z);

/// Glowstone, huge fungi, plants and fire.
void paint_nether_life(Canvas& canvas, const Caverns& caverns);

}  // namespace orrery::generation
