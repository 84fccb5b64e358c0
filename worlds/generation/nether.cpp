#include "worlds/data/biome_names.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/generation/generator_list.hpp"
#include "worlds/generation/patch.hpp"

namespace orrery::generation {
namespace {

BlockPos nether_spawn(std::int64_t /*seed*/) {
  return {0, 4, 0};
}

std::shared_ptr<const Column> nether_column(std::int64_t /*seed*/, ChunkPos /*at*/) {
  static const auto everywhere =
      layered_column(nether_generator.dimension_type, biomes::nether_wastes,
                     {blocks::bedrock, blocks::netherrack, blocks::netherrack, blocks::netherrack});
  return everywhere;
}

}  // namespace

/// A flat world with the nether's sky, height and ground.
const Generator nether_generator{"nether", "minecraft:the_nether", nether_spawn, nether_column, true};

}  // namespace orrery::generation
