#include "tests/worlds/generation/landscape.hpp"

#include "worlds/generation/overworld/climate.hpp"

namespace orrery::testing {

std::map<Biome, ChunkPos> overworld_biomes(std::int64_t seed) {
  const generation::Relief relief(seed);
  std::map<Biome, ChunkPos> found;
  for (int z = -10'000; z < 10'000; z += 80) {
    for (int x = -10'000; x < 10'000; x += 80) {
      const Biome biome = biome_at(relief.at(x + 8, z + 8));
      if (!found.contains(biome) && biome_at(relief.at(x, z)) == biome) {
        found.emplace(biome, BlockPos{x, 0, z}.chunk());
      }
    }
  }
  return found;
}

}  // namespace orrery::testing
