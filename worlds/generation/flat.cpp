#include "worlds/data/biome_names.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/generation/generator_list.hpp"
#include "worlds/generation/patch.hpp"

namespace orrery::generation {
namespace {

BlockPos flat_spawn(std::int64_t /*seed*/) {
  return {0, -60, 0};
}

std::shared_ptr<const Column> flat_column(ChunkPos /*at*/) {
  static const auto everywhere = layered_column(flat_generator.dimension_type, biomes::plains,
                                                {blocks::bedrock, blocks::dirt, blocks::dirt, blocks::grass_block});
  return everywhere;
}

}  // namespace

/// The game's classic superflat.
const Generator flat_generator{"flat", "minecraft:overworld", flat_spawn, flat_column};

}  // namespace orrery::generation
