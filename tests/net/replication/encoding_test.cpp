#include <algorithm>
#include <utility>

#include <gtest/gtest.h>

#include "net/protocol/item_codec.hpp"
#include "net/replication/chunk_cache.hpp"
#include "runtime/base/random.hpp"
#include "tests/net/replication/model_client.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery::testing {
namespace {

Column flat_column() {
  return *generate({.generator = "flat"}, {});
}

void place(Column& column, BlockPos at, Block block) {
  auto& section = column.sections[at.section().y - column.min_section];
  Section changed = *section;
  changed.set(at.cell(), data::default_state(block));
  section = std::make_shared<const Section>(changed);
}

ModelChunk sent(const Column& column) {
  Bytes frame;
  net::write_chunk(frame, {-1'875'000, 7}, net::compress_chunk(column));
  const Packet packet = packets_in(frame).at(0);
  ByteReader in(packet.body);
  EXPECT_EQ((ChunkPos{in.get<std::int32_t>(), in.get<std::int32_t>()}), (ChunkPos{-1'875'000, 7}));
  ModelChunk chunk;
  chunk.read(in);
  EXPECT_EQ(in.remaining(), 0);
  return chunk;
}

TEST(ChunkPacket, CarriesPalettesOfEveryWidth) {
  Random random(1);
  Column column = flat_column();
  std::size_t index = 0;
  for (const int variety : {1, 2, 3, 8, 9, 16, 17, 33, 65, 129, 256, 257, 4096}) {
    std::array<BlockState, cells_per_section> states{};
    std::ranges::generate(states, [&] { return static_cast<BlockState>(29'000 - random.below(variety)); });
    Biomes biomes{};
    std::ranges::generate(biomes, [&] { return static_cast<Biome>(random.below(std::min(variety, 65))); });
    column.sections[index] = std::make_shared<const Section>(states);
    column.biomes[index++] = std::make_shared<const Biomes>(biomes);
  }
  const ModelChunk chunk = sent(column);
  EXPECT_TRUE(chunk.has_blocks_of(column));
  for (index = 1; index < 13; ++index) {
    EXPECT_TRUE(std::ranges::equal(chunk.sections[index].biomes, *column.biomes[index],
                                   [](int id, Biome biome) { return id == static_cast<int>(biome); }));
  }
}

TEST(ChunkPacket, HasHeightmapsCountsAndBlockEntities) {
  Column column = flat_column();
  place(column, {1, 319, 2}, blocks::torch);
  place(column, {1, 100, 2}, blocks::oak_leaves);
  place(column, {1, 3, 2}, blocks::water);
  place(column, {9, -20, 4}, blocks::chest);
  const ModelChunk chunk = sent(column);
  EXPECT_EQ(chunk.heightmaps.at(1)[0], 4);
  EXPECT_EQ(chunk.heightmaps.at(1)[33], 384);
  EXPECT_EQ(chunk.heightmaps.at(4)[33], 165);
  EXPECT_EQ(chunk.heightmaps.at(5)[33], 68);
  EXPECT_EQ(chunk.sections[0].non_air_count, 1024);
  EXPECT_EQ(chunk.sections[4].fluid_count, 1);
  EXPECT_EQ(chunk.block_entities, (std::map<BlockPos, BlockEntityKind>{{{9, -20, 4}, block_entity_kinds::chest}}));
}

TEST(ChunkPacket, LeavesOutTheSkyFromTwoSectionsAboveTheGround) {
  EXPECT_EQ(sent(flat_column()).light[0].rbegin()->first, 2);
}

TEST(ChunkCache, KeepsChunksByContentAndDropsTheLongestUnused) {
  net::ChunkCache cache(4096);
  const auto pristine = cache.get(flat_column());
  const auto with_stone = [&](int y) {
    Column column = flat_column();
    place(column, {0, y, 0}, blocks::stone);
    return cache.get(column);
  };
  const auto first = with_stone(0);
  EXPECT_NE(first, pristine);
  EXPECT_EQ(with_stone(0), first);
  for (int y = 1; y < 20; ++y) {
    with_stone(y);
    EXPECT_EQ(cache.get(flat_column()), pristine);
  }
  EXPECT_NE(with_stone(0), first);
}

TEST(ItemCodec, ReadsHashedSlotsAndBothSpellingsOfTheEmptyOne) {
  const auto read = [](const Bytes& bytes) {
    ByteReader in(bytes);
    const net::HashedSlot slot = net::read_hashed_slot(in);
    return std::array{static_cast<int>(slot.item), slot.count, static_cast<int>(in.remaining())};
  };
  EXPECT_EQ(read({0}), (std::array{0, 0, 0}));
  EXPECT_EQ(read({1, 0, 0, 0, 0}), (std::array{0, 0, 0}));
  EXPECT_EQ(read({1, 5, 64, 1, 3, 9, 9, 9, 9, 1, 4}), (std::array{5, 64, 0}));
  EXPECT_THROW(read({1, 0xff, 0x7f, 1, 0, 0}), MalformedData);
}

}  // namespace
}  // namespace orrery::testing
