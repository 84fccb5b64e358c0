#include "worlds/data/biome_names.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/generation/generator_list.hpp"
#include "worlds/generation/patch.hpp"

namespace orrery::generation {
namespace {

BlockPos end_spawn(std::int64_t /*seed*/) {
  return {0, 4, 0};
}

std::shared_ptr<const Column> end_column(std::int64_t /*seed*/, ChunkPos /*at*/) {
  static const auto everywhere =
      layered_column(end_generator.dimension_type, biomes::the_end,
                     {blocks::bedrock, blocks::end_stone, blocks::end_stone, blocks::end_stone});
  return everywhere;
}

}  // namespace

/// A flat world with the end's sky, height and ground.
const Generator end_generator{"end", "minecraft:the_end", end_spawn, end_column, true};

}  // namespace orrery::generation
