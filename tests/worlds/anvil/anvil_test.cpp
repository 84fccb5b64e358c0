#include <gtest/gtest.h>

#include "tests/worlds/support/anvil_samples.hpp"
#include "worlds/anvil/chunk_terrain.hpp"
#include "worlds/anvil/region.hpp"
#include "worlds/data/blocks.hpp"

namespace orrery::anvil {
namespace {

using testing::chunk_with;
using testing::region_with;

std::string second_block_of(const Bytes& region) {
  try {
    const auto chunk = read_region_chunk(region, 3);
    return chunk ? data::state_text(
                       read_chunk_terrain(*chunk, *data::find_dimension_type("overworld")).column.block({1, 0, 0}))
                 : "no chunk";
  } catch (const MalformedData& error) {
    return std::string("! ") + error.what();
  }
}

TEST(Anvil, EachCompressionGivesTheSameBlocksOrIsNamed) {
  const nbt::Compound chunk = chunk_with("minecraft:oak_log", 4790);
  for (const int compression : {1, 2, 3}) {
    EXPECT_EQ(second_block_of(region_with(chunk, compression)), "oak_log[axis=z]");
  }
  EXPECT_EQ(second_block_of(region_with(chunk, 4)), "! compression 4 is not supported");
}

TEST(Anvil, BlocksAreRenamedByTheChunksVersionAndNeverBecomeAir) {
  EXPECT_EQ(second_block_of(region_with(chunk_with("minecraft:grass", 3465), 2)), "short_grass");
  EXPECT_EQ(second_block_of(region_with(chunk_with("minecraft:chain", 3837), 2)),
            "iron_chain[axis=z,waterlogged=false]");
  EXPECT_EQ(second_block_of(region_with(chunk_with("minecraft:chain", 4790), 2)), "! unknown block 'minecraft:chain'");
  EXPECT_EQ(second_block_of(region_with(chunk_with("minecraft:dirt", 2230), 2)),
            "! data version 2230 is from before 1.18");
  EXPECT_EQ(second_block_of(region_with(chunk_with("minecraft:dirt", 5000), 2)),
            "! data version 5000 is from after 26.1");
}

TEST(Anvil, EmptyIsEmptyAndWhatIsCutIsNamed) {
  for (const std::size_t size : {0, 4096, 8192}) {
    EXPECT_EQ(second_block_of(Bytes(size)), "no chunk");
  }
  Bytes region = region_with(chunk_with("minecraft:dirt", 4790), 2);
  region.resize(region.size() - 9);
  EXPECT_TRUE(second_block_of(region).starts_with("! "));
  region.resize(8192);
  EXPECT_EQ(second_block_of(region), "! the chunk lies outside its region's data");
}

}  // namespace
}  // namespace orrery::anvil
