#include <algorithm>
#include <cstdlib>
#include <optional>

#include "worlds/generation/generator_list.hpp"
#include "worlds/generation/nether/caverns.hpp"
#include "worlds/generation/overworld/climate.hpp"
#include "worlds/generation/structures.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery {
namespace {

constexpr int biome_search_rings = 64;

/// Ring by ring, with steps that grow with the distance. `height_at(x, z)` gives a y at which the column has the biome.
std::optional<BlockPos> search_outwards(BlockPos from, auto&& height_at) {
  for (int ring = 0; ring <= biome_search_rings; ++ring) {
    const int step = 32 + ring;
    for (int x = -ring; x <= ring; ++x) {
      for (int z = -ring; z <= ring; z += std::abs(x) == ring ? 1 : 2 * ring) {
        // A cell of 4 x 4 columns has the biome of its middle.
        const BlockPos at{((from.x + x * step) & ~3) + 2, 0, ((from.z + z * step) & ~3) + 2};
        if (const std::optional<int> y = within_world_limits(at.center()) ? height_at(at.x, at.z) : std::nullopt) {
          return at.above(*y);
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<BlockPos> nearest_biome(const WorldInfo& world, Biome biome, BlockPos from) {
  using namespace generation;
  if (world.generator == nether_generator.name) {
    const Caverns caverns(world.seed, Canvas(nether_generator.dimension_type, {}));
    return search_outwards(from, [&](int x, int z) {
      return caverns.biome(x, z) == biome ? std::optional(nether_spawn_place.y) : std::nullopt;
    });
  }
  if (world.generator != terrain_generator.name) {
    return std::nullopt;
  }
  const Relief relief(world.seed);
  return search_outwards(from, [&](int x, int z) -> std::optional<int> {
    const Site site = relief.at(x, z);
    const Biome above = biome_at(site);
    if (above == biome) {
      return std::max(static_cast<int>(site.height), sea_level) + 1;
    }
    return cave_biome_at(site, above) == biome ? std::optional(0) : std::nullopt;
  });
}

}  // namespace orrery
