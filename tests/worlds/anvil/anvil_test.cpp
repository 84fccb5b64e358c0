#include <gtest/gtest.h>

#include "runtime/base/deflate.hpp"
#include "runtime/base/random.hpp"
#include "tests/worlds/support/anvil_samples.hpp"
#include "worlds/anvil/chunk_terrain.hpp"
#include "worlds/anvil/region.hpp"
#include "worlds/anvil/tags.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/counts.hpp"

namespace orrery::anvil {
namespace {

using testing::chunk_with;
using testing::region_with;

const data::DimensionType& overworld_type() {
  return *data::find_dimension_type("overworld");
}

/// With any remark, or the refusal.
std::string second_block_of(const Bytes& region) {
  try {
    Remarks remarks;
    const auto chunk = read_region_chunk(region, 3);
    const std::string block =
        chunk ? data::state_text(read_chunk_terrain(*chunk, overworld_type(), remarks).block({1, 0, 0})) : "no chunk";
    return remarks.lines().empty() ? block : block + ", " + remarks.lines().front();
  } catch (const MalformedData& error) {
    return std::string("! ") + error.what();
  }
}

TEST(Anvil, EachCompressionGivesTheSameBlocksOrIsNamed) {
  const nbt::Compound chunk = chunk_with("minecraft:oak_log", 4790);
  for (const int compression : {1, 2, 3, 4}) {
    EXPECT_EQ(second_block_of(region_with(chunk, compression)), "oak_log[axis=z]");
  }
  EXPECT_EQ(second_block_of(region_with(chunk, 127)), "! compression 127 is not supported");
  Bytes flipped = region_with(chunk, 4);
  flipped[8192 + 600] ^= 1U;
  EXPECT_EQ(second_block_of(flipped), "! the LZ4 data fails its checksum");
}

TEST(Anvil, BlocksAreRenamedByTheChunksVersionAndNeverBecomeAir) {
  EXPECT_EQ(second_block_of(region_with(chunk_with("minecraft:grass", 3465), 2)), "short_grass");
  EXPECT_EQ(second_block_of(region_with(chunk_with("minecraft:chain", 3837), 2)),
            "iron_chain[axis=z,waterlogged=false]");
  EXPECT_EQ(second_block_of(region_with(chunk_with("minecraft:chain", 4790), 2)),
            "stone, 1 x changed: in a section, the unknown block 'minecraft:chain' became stone");
  EXPECT_TRUE(
      second_block_of(region_with(chunk_with("dirt", 2230), 2)).starts_with("! data version 2230 is from before 1.18"));
  EXPECT_TRUE(
      second_block_of(region_with(chunk_with("dirt", 5000), 2)).starts_with("! data version 5000 is from after 26.1"));
}

TEST(Anvil, EmptyIsEmptyAndWhatIsCutIsNamed) {
  for (const std::size_t size : {0, 4096, 8192}) {
    EXPECT_EQ(second_block_of(Bytes(size)), "no chunk");
  }
  Bytes region = region_with(chunk_with("minecraft:dirt", 4790), 2);
  region.resize(region.size() - 9);
  EXPECT_EQ(second_block_of(region), "! the region's file ends within the chunk");
  region.resize(8192);
  EXPECT_EQ(second_block_of(region), "! the chunk lies outside its region's data");
}

TEST(Anvil, WhatInflatesOrNestsPastALimitIsRefused) {
  const auto refusal_of = [](Bytes bytes, int compression) {
    return second_block_of(testing::region_of({{3, {compression, std::move(bytes)}}}));
  };
  EXPECT_EQ(refusal_of(deflate(Bytes(max_unpacked_bytes + 1), Wrapping::zlib), 2),
            "! the data inflates past 33554432 bytes");
  // A list of four million bytes, each of which would be a tag.
  Bytes wide{10, 0, 0, 9, 0, 0, 1, 0, 64, 0, 0};
  wide.resize(wide.size() + (std::size_t{64} << 16U) + 1);
  EXPECT_EQ(refusal_of(deflate(wide, Wrapping::zlib), 2), "! NBT would take too much memory");
  Compound deep;
  for (int depth = 0; depth < max_tree_depth; ++depth) {
    Compound outer;
    outer.set("a", {std::move(deep)});
    deep = std::move(outer);
  }
  EXPECT_EQ(refusal_of(testing::packed_tree(deep, 2), 2), "! NBT is nested too deeply");
}

TEST(Anvil, TerrainOfAnyPaletteAndItsLightReadAsTheyWereWritten) {
  Random random(18);
  Remarks remarks;
  Compound chunk = chunk_with("dirt", 4790);
  Column column = read_chunk_terrain(chunk, overworld_type(), remarks);
  std::size_t index = 0;
  for (const int variety : {2, 16, 17, 33, 257, 4096}) {
    std::array<BlockState, cells_per_section> states;
    const int first = random.below(static_cast<int>(data::block_state_count) - variety);
    std::ranges::generate(states, [&] { return static_cast<BlockState>(first + random.below(variety)); });
    column.sections[index] = std::make_shared<const Section>(states);
    Biomes biomes;
    std::ranges::generate(biomes, [&] { return static_cast<Biome>(random.below(std::min(variety, 40))); });
    column.biomes[index] = std::make_shared<const Biomes>(biomes);
    Light::Nibbles nibbles;
    std::ranges::generate(nibbles, [&] { return random.below(256); });
    column.light[index % 2][index] = Light::of(nibbles);
    column.light[0][++index] = Light::dark();
  }
  chunk.set("sections", {write_chunk_terrain(column, true)});
  const Column again = read_chunk_terrain(chunk, overworld_type(), remarks);
  for (index = 0; index < column.sections.size(); ++index) {
    EXPECT_EQ(again.sections[index]->hash(), column.sections[index]->hash()) << index;
    EXPECT_EQ(*again.biomes[index], *column.biomes[index]) << index;
    EXPECT_EQ(again.light[0][index]->hash(), column.light[0][index]->hash()) << index;
    EXPECT_EQ(again.light[1][index]->hash(), column.light[1][index]->hash()) << index;
  }
}

TEST(Anvil, AChunkOfMoreThanAMebibyteGetsAFileOfItsOwn) {
  Random random(19);
  nbt::LongArray noise(140'000);
  std::ranges::generate(noise, [&] { return random.next(); });
  const Compound chunk = compound({{"noise", {noise}}});
  RegionWriter writer;
  const RegionWriter::Placed placed = writer.add(3, chunk);
  Bytes file = writer.header();
  ByteWriter(file).raw(placed.sectors);
  const auto read = [&](std::size_t offset, std::size_t size) { return Bytes(&file[offset], &file[offset] + size); };
  EXPECT_EQ(file.size(), 3 * 4096);
  EXPECT_TRUE(read_region_chunk({read, [&](int /*index*/) { return placed.own_file; }}, 3) == chunk);
}

}  // namespace
}  // namespace orrery::anvil
