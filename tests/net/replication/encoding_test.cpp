#include <algorithm>
#include <utility>

#include <gtest/gtest.h>

#include "net/protocol/component_codec.hpp"
#include "net/protocol/component_ids.hpp"
#include "net/protocol/item_codec.hpp"
#include "net/protocol/window_packets.hpp"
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

using nbt::Compound;
using nbt::List;
using nbt::Tag;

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

Tag compound(std::vector<nbt::Entry> entries) {
  return {Compound(std::move(entries))};
}

Compound one(const std::string& name, Tag value) {
  return std::vector<nbt::Entry>{{"minecraft:" + name, std::move(value)}};
}

Compound every_component() {
  const Tag styled = compound({{"text", {"a"}}, {"color", {"#ff00AA"}}, {"italic", {std::int8_t{0}}}});
  return std::vector<nbt::Entry>{
      {"minecraft:custom_data", compound({{"key", {List{{1.5}}}}})},
      {"minecraft:custom_name", styled},
      {"minecraft:damage", {300}},
      {"minecraft:dyed_color", {-2}},
      {"minecraft:enchantment_glint_override", {std::int8_t{1}}},
      {"minecraft:enchantments", compound({{"minecraft:sharpness", {5}}, {"minecraft:mending", {1}}})},
      {"minecraft:fireworks", compound({{"flight_duration", {std::int8_t{3}}}})},
      {"minecraft:item_name", {"name"}},
      {"minecraft:lore", {List{styled, {"second"}}}},
      {"minecraft:map_color", {255}},
      {"minecraft:max_damage", {400}},
      {"minecraft:max_stack_size", {1}},
      {"minecraft:ominous_bottle_amplifier", {4}},
      {"minecraft:painting/variant", {"minecraft:kebab"}},
      {"minecraft:potion_contents", compound({{"potion", {"minecraft:healing"}}})},
      {"minecraft:rarity", {"epic"}},
      {"minecraft:repair_cost", {3}},
      {"minecraft:stored_enchantments", compound({{"minecraft:mending", {255}}})},
      {"minecraft:unbreakable", compound({})},
  };
}

ItemStack sword_with(Compound components) {
  return {items::iron_sword, 1, std::make_shared<const Compound>(std::move(components))};
}

using WireComponent = std::pair<net::ComponentType, Bytes>;

net::UntrustedSlot read_creative(const std::vector<WireComponent>& components) {
  Bytes bytes;
  net::PacketWriter out(bytes);
  for (const int field : {1, static_cast<int>(items::iron_sword), static_cast<int>(components.size()), 0}) {
    out.varint(field);
  }
  for (const auto& [type, value] : components) {
    out.varint(static_cast<int>(type));
    out.bytes(value);
  }
  ByteReader in(bytes);
  net::UntrustedSlot slot = net::read_untrusted_slot(in);
  EXPECT_EQ(in.remaining(), 0);
  return slot;
}

TEST(ItemCodec, EveryComponentComesBackFromTheCreativeInventory) {
  const Compound all = every_component();
  ASSERT_EQ(valid_components(all).size(), component_rules().size());
  std::vector<WireComponent> components;
  for (const ValidComponent& component : valid_components(all)) {
    Bytes bytes;
    ByteWriter out(bytes);
    net::write_component(out, component);
    components.emplace_back(net::ComponentType{bytes[0]}, Bytes(bytes.begin() + 1, bytes.end()));
    EXPECT_EQ("minecraft:" + std::string(name_of(components.back().first)), component.rule->name);
  }
  const net::UntrustedSlot slot = read_creative(components);
  EXPECT_TRUE(slot.whole);
  EXPECT_EQ(slot.stack, sword_with(all));
}

TEST(ItemCodec, ACreativeStackLosesOnlyWhatCannotBeKept) {
  using enum net::ComponentType;
  for (const WireComponent& bad : std::vector<WireComponent>{{food, {1, 2, 3}},
                                                             {max_stack_size, {100}},
                                                             {rarity, {4}},
                                                             {repair_cost, {1, 1}},
                                                             {custom_name, {3, 0, 0, 0, 1}},
                                                             {enchantments, {1, 127, 1}},
                                                             {lore, {0xff, 0xff, 0xff, 0xff, 7}},
                                                             {net::ComponentType{-1}, {}}}) {
    const net::UntrustedSlot slot = read_creative({bad, {damage, {9}}});
    EXPECT_FALSE(slot.whole) << name_of(bad.first);
    EXPECT_EQ(slot.stack, sword_with(one("damage", {9}))) << name_of(bad.first);
  }
}

TEST(ItemCodec, WhateverRandomBytesLeaveOnAStackPassesTheCheck) {
  Random random(2);
  int kept = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    Bytes value(random.below(6));
    std::ranges::generate(value, [&] { return random.below(2) * random.below(12); });
    if (const auto components = read_creative({{net::ComponentType{random.below(60)}, value}}).stack.components) {
      EXPECT_FALSE(check_components(*components));
      ++kept;
    }
  }
  EXPECT_GT(kept, 50);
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

TEST(ItemComponents, RefusalsNameTheCause) {
  Tag deep = compound({});
  for (int depth = 0; depth < max_component_depth; ++depth) {
    deep = compound({{"in", deep}});
  }
  for (const auto& [components, cause] : std::vector<std::pair<Compound, std::string>>{
           {one("glider", compound({})), "not supported"},
           {one("damage", {-1}), "from 0"},
           {one("enchantments", compound({{"sharpest", {1}}})), "known enchantments"},
           {one("potion_contents", {"soup"}), "known potion"},
           {one("custom_name", compound({{"text", {"a"}}, {"color", {"puce"}}})), "text"},
           {one("custom_name", compound({{"text", {"a"}}, {"extra", {List{}}}})), "text"},
           {one("custom_name", compound({{"translate", {"%1$s%1$s"}}, {"with", {List{{"a"}}}}})), "text"},
           {one("lore", {List(257, Tag{"a"})}), "at most 256"},
           {one("item_name", {std::string(70'000, 'a')}), "16384 bytes"},
           {one("custom_data", deep), "nested"}}) {
    const std::string message = check_components(components).value_or(Error()).message;
    EXPECT_NE(message.find(cause), std::string::npos) << cause << ": " << message;
  }
}

TEST(ItemComponents, AWindowOfTheLargestStacksFitsAFrameAndLargerOnesAreTrimmed) {
  Random random(3);
  const auto noisy = [&](std::size_t bytes) {
    nbt::ByteArray noise(bytes);
    std::ranges::generate(noise, [&] { return random.below(256); });
    return sword_with(one("custom_data", compound({{"n", {noise}}})));
  };
  std::vector<ItemStack> stacks(90);
  std::ranges::generate(stacks, [&] { return noisy(max_component_bytes - 10); });
  Bytes frame;
  net::write_window_contents(frame, {}, stacks, noisy(max_component_bytes - 10));
  EXPECT_GT(packets_in(frame).at(0).body.size(), 91 * max_component_bytes);

  Bytes slot;
  ByteWriter out(slot);
  net::write_slot(out, noisy(max_component_bytes));
  EXPECT_LT(slot.size(), 10);
}

}  // namespace
}  // namespace orrery::testing
