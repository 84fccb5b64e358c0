#include <set>
#include <thread>

#include <gtest/gtest.h>

#include "runtime/tick/hasher.hpp"
#include "tests/worlds/generation/landscape.hpp"
#include "worlds/data/biome_names.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/format/record.hpp"
#include "worlds/generation/flora/tree_shapes.hpp"
#include "worlds/generation/structures.hpp"
#include "worlds/systems/relight.hpp"

namespace orrery::testing {
namespace {

std::uint64_t digest_of(const Column& column) {
  std::uint64_t digest = 0;
  for (std::size_t index = 0; index < column.sections.size(); ++index) {
    digest = combine(digest, column.sections[index]->hash() + hash_bytes(column.biomes[index]->data(), sizeof(Biomes)));
  }
  for (const auto& layer : column.light) {
    for (const auto& light : layer) {
      digest = combine(digest, light->hash());
    }
  }
  return digest;
}

// A change to a generator changes these. Worlds keep the chunks that they have, so it leaves a seam in them.
TEST(Generation, GivesTheSameChunksOnEveryMachine) {
  const auto digest = [](const char* generator, std::int64_t seed, ChunkPos at) {
    return digest_of(*generate({.generator = generator, .seed = seed}, at));
  };
  EXPECT_EQ(digest("terrain", 1, {-24, 1}), 4898864429678389610U);
  EXPECT_EQ(digest("terrain", INT64_MIN, {1'874'999, -1'875'000}), 14694760677798517754U);
  EXPECT_EQ(digest("nether", 2, {5, -7}), 15813599174082102038U);
  EXPECT_EQ(digest("end", 1, {81, -4}), 14388830182607317239U);
}

TEST(Generation, DependsOnTheSeedButNotOnOrderThreadOrSaving) {
  const std::vector<ChunkPos> chunks{{-1, -1}, {0, -1}, {-1, 0}, {0, 0}};
  for (const char* generator : {"terrain", "nether", "end"}) {
    Landscape forwards(generator, 7);
    Landscape backwards(generator, 7);
    std::thread other([&] { std::for_each(chunks.rbegin(), chunks.rend(), [&](ChunkPos at) { backwards.lit(at); }); });
    std::for_each(chunks.begin(), chunks.end(), [&](ChunkPos at) { forwards.lit(at); });
    other.join();
    for (const ChunkPos at : chunks) {
      EXPECT_EQ(digest_of(decode_record<Column>(encode_record(*backwards.lit(at)))), digest_of(*forwards.lit(at)));
    }
    EXPECT_NE(digest_of(*generate({.generator = generator, .seed = 8}, {})), digest_of(*forwards.lit({})));
  }
}

/// Lights the chunk anew from its blocks and from its neighbours' light.
void expect_right_light(Landscape& land, ChunkPos at) {
  const auto& draft = land.draft(at);
  std::vector<StaleLight> boxes;
  for (int index = -1; index <= std::ssize(draft->layers) / 16 + 1; ++index) {
    const SectionPos section{.x = at.x, .z = at.z, .y = draft->column.min_section + index};
    boxes.push_back({block_in(section, 0), block_in(section, cells_per_section - 1)});
  }
  const Relit relit = relight([&](ChunkPos near) { return land.lit(near).get(); }, boxes, draft->has_sky);
  EXPECT_EQ(relit.sections.size(), 0U) << land.info.generator << " " << at.x << " " << at.z;
}

TEST(Generation, LightIsThatOfARelightAcrossBorders) {
  Landscape overworld("terrain", 3);
  const auto places = overworld_biomes(3);
  for (const Biome biome : {biomes::snowy_taiga, biomes::jungle, biomes::warm_ocean}) {
    expect_right_light(overworld, places.at(biome));
  }
  Landscape nether("nether", 3);
  expect_right_light(nether, {9, -4});
  Landscape end("end", 3);
  expect_right_light(end, {6, 0});
}

void expect_safe_spawn(Landscape& land) {
  const BlockPos spawn = spawn_of(land.info);
  for (int cell = 0; cell < 9; ++cell) {
    const BlockPos at{spawn.x + cell % 3, spawn.y, spawn.z + cell / 3};
    const BlockPos floor = data::is_air(land.state(at.below())) && cell > 0 ? at.below().below() : at.below();
    EXPECT_TRUE(data::blocks_motion(land.state(floor)));
    EXPECT_NE(land.block(floor), blocks::magma_block);
    EXPECT_TRUE(data::is_air(land.state(at)) || (cell > 0 && land.block(at) == blocks::grass_block));
    EXPECT_EQ(land.block(at.above()), blocks::air);
  }
}

bool has_logs_near(Landscape& land, ChunkPos middle) {
  for (int index = 0; index < 4; ++index) {
    for (const auto& section : land.draft({middle.x - index % 2, middle.z - index / 2})->column.sections) {
      for (const BlockState state : section->palette()) {
        if (data::name_of(data::block_of(state)).ends_with("_log")) {
          return true;
        }
      }
    }
  }
  return false;
}

TEST(Generation, TheOverworldSpawnIsOnGrassUnderTheSkyAndNearTrees) {
  for (std::int64_t seed = -60; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Landscape land("terrain", seed);
    expect_safe_spawn(land);
    const BlockPos spawn = spawn_of(land.info);
    EXPECT_EQ(land.block(spawn.below()), blocks::grass_block);
    for (BlockPos at = spawn; at.y < spawn.y + generation::tree_height_limit; ++at.y) {
      EXPECT_EQ(land.block(at), blocks::air);
    }
    EXPECT_TRUE(has_logs_near(land, spawn.chunk()));
  }
}

TEST(Generation, TheNetherAndTheEndHaveSafeSpawnsAndRoomForTheExitPortal) {
  for (std::int64_t seed = 0; seed < 30; ++seed) {
    SCOPED_TRACE(seed);
    Landscape nether("nether", seed);
    expect_safe_spawn(nether);
    Landscape end("end", seed);
    expect_safe_spawn(end);
    EXPECT_EQ(end.block({100, 48, 0}), blocks::obsidian);
    EXPECT_EQ(end.block({97, 47, 0}), blocks::end_stone);
    EXPECT_EQ(end.block({0, 62, 0}), blocks::end_stone);
    EXPECT_EQ(end.block({8, 62, 8}), blocks::end_stone);
    EXPECT_EQ(end.block({8, 63, 8}), blocks::air);
    EXPECT_TRUE(end.draft({30, 30})->layers.empty());
  }
}

struct Census {
  /// On average in a chunk, deepslate ores counted with the others.
  std::map<std::string, double> blocks;
  std::map<std::string, int> highest;
  std::set<Biome> biomes;
};

Census census_of(const char* generator, int chunks) {
  Census census;
  for (int index = 0; index < chunks; ++index) {
    Landscape land(generator, index);
    const ChunkPos chunk{100 + index * 37, index * -11};
    // Its wells hold lava far above the sea.
    if (is_inside_structure(land.info, StructureKind::fortress, {chunk.x * 16 + 8, 64, chunk.z * 16 + 8})) {
      continue;
    }
    std::vector<std::pair<int, int>> counts_and_tops(data::block_count);
    land.for_each_block(chunk, [found = counts_and_tops.data()](BlockPos at, BlockState state) {
      auto& [count, top] = found[static_cast<std::size_t>(data::block_of(state))];
      ++count;
      top = at.y;
    });
    for (std::size_t block = 0; block < counts_and_tops.size(); ++block) {
      if (const auto [count, top] = counts_and_tops[block]; count > 0) {
        std::string name(data::name_of(static_cast<Block>(block)));
        name.erase(0, name.starts_with("deepslate_") ? std::string_view("deepslate_").size() : 0);
        census.blocks[name] += static_cast<double>(count) / chunks;
        int& highest = census.highest.try_emplace(name, top).first->second;
        highest = std::max(highest, top);
      }
    }
    census.biomes.insert(land.draft(chunk)->column.biomes.back()->front());
  }
  return census;
}

TEST(Generation, OresAreAboutAsCommonAndAsDeepAsInTheGame) {
  const Census census = census_of("terrain", 120);
  const std::map<std::string, double> usual{{"coal_ore", 100},  {"iron_ore", 77},     {"copper_ore", 90},
                                            {"gold_ore", 25},   {"redstone_ore", 35}, {"lapis_ore", 23},
                                            {"diamond_ore", 23}};
  for (const auto& [ore, count] : usual) {
    EXPECT_NEAR(census.blocks.at(ore), count, count * 0.3) << ore;
  }
  EXPECT_LE(census.highest.at("diamond_ore"), 17);
  EXPECT_LE(census.highest.at("redstone_ore"), 17);
  EXPECT_LE(census.highest.at("deepslate"), 8);
  EXPECT_EQ(census.highest.at("lava"), -55);
  EXPECT_EQ(census.highest.at("water"), 62);
  for (const char* block : {"emerald_ore", "clay", "sugar_cane", "kelp", "snow", "ice", "oak_log", "spruce_log"}) {
    EXPECT_TRUE(census.blocks.contains(block)) << block;
  }
}

TEST(Generation, TheNetherAndTheEndHaveTheirBiomesAndRiches) {
  const Census nether = census_of("nether", 60);
  EXPECT_EQ(nether.biomes.size(), 5U);
  EXPECT_NEAR(nether.blocks.at("ancient_debris"), 1.6, 0.6);
  EXPECT_EQ(nether.highest.at("lava"), 31);
  for (const char* block : {"nether_quartz_ore", "nether_gold_ore", "glowstone", "crimson_stem", "warped_stem"}) {
    EXPECT_TRUE(nether.blocks.contains(block)) << block;
  }
  const Census end = census_of("end", 60);
  EXPECT_EQ(end.biomes.size(), 4U);
  EXPECT_TRUE(end.blocks.contains("chorus_flower"));
}

TEST(Generation, EverySeedHasNearlyEveryBiomeWithinReach) {
  for (const std::int64_t seed : {11, 12, 13}) {
    const auto found = overworld_biomes(seed);
    EXPECT_GE(found.size(), 44U);
    for (const Biome biome : {biomes::badlands, biomes::swamp, biomes::jagged_peaks, biomes::mushroom_fields}) {
      EXPECT_TRUE(found.contains(biome));
    }
  }
}

TEST(Trees, StayWithinTheirLimitsAndStandOnTheSapling) {
  using namespace generation;
  for (int kind = 0; kind <= static_cast<int>(TreeKind::warped_fungus); ++kind) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
      Random random(seed);
      Random again(seed);
      const auto tree = tree_blocks(static_cast<TreeKind>(kind), random);
      const auto at_root = [](const TreeBlock& block) { return block.trunk && block.at == BlockPos{}; };
      EXPECT_EQ(std::count_if(tree.begin(), tree.end(), at_root), 1) << kind;
      EXPECT_GT(std::count_if(tree.begin(), tree.end(), [](const TreeBlock& block) { return !block.trunk; }), 10)
          << kind;
      for (const auto& [at, state, trunk] : sketch_tree(static_cast<TreeKind>(kind), again)) {
        ASSERT_TRUE(std::max(std::abs(at.x), std::abs(at.z)) <= tree_reach && at.y >= 0 && at.y < tree_height_limit)
            << kind;
      }
    }
  }
  Random random(1);
  EXPECT_EQ(tree_of(blocks::dark_oak_sapling, false, random), std::nullopt);
  EXPECT_EQ(tree_of(blocks::spruce_sapling, true, random), TreeKind::mega_spruce);
}

}  // namespace
}  // namespace orrery::testing
