#include <set>

#include <gtest/gtest.h>

#include "runtime/base/random.hpp"
#include "tests/worlds/light/reference.hpp"
#include "worlds/data/biome_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/uniform.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery {
namespace {

/// 4 x 2 chunks of two sections, in which the test chooses when each change is relit and which chunks are at hand.
class SmallWorld {
 public:
  static constexpr BlockPos min{-32, -16, -16};
  static constexpr BlockPos max{31, 15, 15};

  SmallWorld() {
    for (int x = min.chunk().x; x <= max.chunk().x; ++x) {
      for (int z = min.chunk().z; z <= max.chunk().z; ++z) {
        columns_[{x, z}] = {.min_section = -1,
                            .sections = std::vector(2, empty_section()),
                            .light = {std::vector(4, Light::bright()), std::vector(4, Light::dark())}};
      }
    }
  }

  /// Whatever lies outside the world is left out.
  void fill(BlockPos from, BlockPos to, BlockState state) {
    std::map<SectionPos, std::shared_ptr<Section>> copies;
    for (int y = std::max(from.y, min.y); y <= std::min(to.y, max.y); ++y) {
      for (int z = std::max(from.z, min.z); z <= std::min(to.z, max.z); ++z) {
        for (int x = std::max(from.x, min.x); x <= std::min(to.x, max.x); ++x) {
          const BlockPos at{x, y, z};
          auto& copy = copies[at.section()];
          if (copy == nullptr) {
            auto& section = columns_.at(at.chunk()).sections[at.section().y + 1];
            section = copy = std::make_shared<Section>(*section);
          }
          copy->set(at.cell(), state);
          mark(at);
        }
      }
    }
  }

  /// Relights each waiting row with a chance of one in `odds`, with no more chunks at hand than those rows need.
  void relight_some(Random& random, int odds) {
    std::vector<StaleLight> boxes;
    std::set<ChunkPos> at_hand;
    for (const auto& [at, box] : rows_) {
      if (random.below(odds) == 0) {
        boxes.insert(boxes.begin() + random.between(0, static_cast<int>(boxes.size())), box);
        for (int index = 0; index < 9; ++index) {
          at_hand.insert({at.x + index / 3 - 1, at.z + index % 3 - 1});
        }
      }
    }
    const Relit relit = relight([&](ChunkPos at) { return at_hand.contains(at) ? column(at) : nullptr; }, boxes, true);
    for (const auto& [at, layer, light] : relit.sections) {
      auto& slot = columns_.at(at.chunk()).light[static_cast<std::size_t>(layer)][at.y + 2];
      EXPECT_TRUE(slot->nibbles() != light->nibbles());
      slot = light;
    }
    for (const StaleLight& box : boxes) {
      rows_.erase(box.min.section());
    }
    for (const BlockPos at : relit.cut_off) {
      for (const Face face : all_faces) {
        if (const ChunkPos beyond = at.beside(face).chunk(); column(beyond) != nullptr && !at_hand.contains(beyond)) {
          mark(at);
        }
      }
    }
  }

  bool settled() const { return rows_.empty(); }

  std::string first_wrong_light() const {
    return testing::first_wrong_light([this](ChunkPos at) { return column(at); }, {min.x, min.y - 16, min.z},
                                      {max.x, max.y + 16, max.z});
  }

 private:
  const Column* column(ChunkPos at) const { return columns_.contains(at) ? &columns_.at(at) : nullptr; }

  void mark(BlockPos at) {
    auto& [low, high] = rows_.try_emplace(at.section(), StaleLight{at, at}).first->second;
    for (const auto axis : {&BlockPos::x, &BlockPos::y, &BlockPos::z}) {
      low.*axis = std::min(low.*axis, at.*axis);
      high.*axis = std::max(high.*axis, at.*axis);
    }
  }

  std::map<ChunkPos, Column> columns_;
  std::map<SectionPos, StaleLight> rows_;
};

void edit_at_random(SmallWorld& world, Random& random) {
  constexpr std::array kinds{"air",
                             "air",
                             "air",
                             "stone",
                             "stone",
                             "water",
                             "glass",
                             "glowstone",
                             "torch",
                             "redstone_torch",
                             "magma_block",
                             "oak_slab[type=top]",
                             "oak_slab[type=bottom]",
                             "oak_stairs[facing=east]",
                             "sculk_sensor"};
  const auto extent = [&] { return random.below(2) == 0 ? 0 : random.below(12); };
  const BlockPos center{random.between(SmallWorld::min.x, SmallWorld::max.x),
                        random.between(SmallWorld::min.y, SmallWorld::max.y),
                        random.between(SmallWorld::min.z, SmallWorld::max.z)};
  const BlockPos reach{extent(), extent() / 2, extent()};
  world.fill({center.x - reach.x, center.y - reach.y, center.z - reach.z},
             {center.x + reach.x, center.y + reach.y, center.z + reach.z},
             *data::parse_state(kinds[random.below(kinds.size())]));
}

class RelightInAnyOrder : public ::testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seeds, RelightInAnyOrder, ::testing::Range(0, 6));

TEST_P(RelightInAnyOrder, EndsAsLightingFromScratchDoes) {
  Random random(GetParam());
  SmallWorld world;
  if (GetParam() % 2 == 0) {
    world.fill({SmallWorld::min.x, 8, SmallWorld::min.z}, {SmallWorld::max.x, 8, SmallWorld::max.z},
               *data::parse_state("stone"));
    world.relight_some(random, 1);
  }
  for (int round = 0; round < 2; ++round) {
    for (int step = 0; step < 30; ++step) {
      edit_at_random(world, random);
      world.relight_some(random, 6);
    }
    while (!world.settled()) {
      world.relight_some(random, 6);
    }
    ASSERT_EQ(world.first_wrong_light(), "");
  }
}

TEST(Generators, AreListedWithTheirDimensionTypes) {
  EXPECT_EQ(generator_names(), (std::vector<std::string_view>{"terrain", "flat", "void", "nether", "end"}));
  EXPECT_EQ(dimension_type_of("void"), "minecraft:overworld");
  EXPECT_EQ(dimension_type_of("nether"), "minecraft:the_nether");
  EXPECT_EQ(dimension_type_of("end"), "minecraft:the_end");
  EXPECT_EQ(dimension_type_of("Flat"), std::nullopt);
  EXPECT_THROW(generate({.generator = "Flat"}, {}), std::invalid_argument);
}

TEST(Generators, FlatAndVoidGiveLitGroundToSpawnOnAndShareIt) {
  for (const std::string_view name : {"flat", "void"}) {
    const WorldInfo world{.generator = std::string(name)};
    const BlockPos spawn = spawn_of(world);
    const auto column = generate(world, spawn.chunk());
    EXPECT_EQ(column->block(spawn), BlockState::air) << name;
    EXPECT_TRUE(data::is_full_cube(column->block(spawn.beside(Face::down)))) << name;
    EXPECT_EQ(generate({.generator = world.generator, .seed = 5}, spawn.chunk()), column) << name;
    EXPECT_EQ(generate(world, {-2, 0}), generate(world, {9000, 7})) << name;
    const int reach = name == "void" ? 32 : 4;
    EXPECT_EQ(testing::first_wrong_light([&](ChunkPos at) { return generate(world, at).get(); },
                                         {spawn.x - reach, spawn.y - 20, spawn.z - reach},
                                         {spawn.x + reach, spawn.y + 1, spawn.z + reach}),
              "")
        << name;
  }
}

std::string block_name(const WorldInfo& world, BlockPos at) {
  return data::state_text(generate(world, at.chunk())->block(at));
}

TEST(Generators, FlatIsTheClassicSuperflat) {
  const WorldInfo world{.generator = "flat"};
  EXPECT_EQ(spawn_of(world), (BlockPos{0, -60, 0}));
  EXPECT_EQ(block_name(world, {-99, -64, 3}), "bedrock");
  EXPECT_EQ(block_name(world, {-99, -63, 3}), "dirt");
  EXPECT_EQ(block_name(world, {-99, -62, 3}), "dirt");
  EXPECT_EQ(block_name(world, {-99, -61, 3}), "grass_block[snowy=false]");
  EXPECT_EQ(generate(world, {})->biomes, std::vector(24, uniform_biomes(biomes::plains)));
}

TEST(Generators, VoidHasAPlatformOf33By33) {
  const WorldInfo world{.generator = "void"};
  EXPECT_EQ(block_name(world, {8, -61, 8}), "cobblestone");
  EXPECT_EQ(block_name(world, {-8, -61, 24}), "stone");
  EXPECT_EQ(block_name(world, {-9, -61, 24}), "air");
  EXPECT_EQ(block_name(world, {-8, -61, 25}), "air");
}

TEST(Relight, ABoxAboveOrBelowTheWorldChangesNothing) {
  const auto column = generate({.generator = "flat"}, {0, 0});
  const std::vector<StaleLight> boxes{{{0, 4000, 0}, {1, 4001, 1}}, {{0, -4000, 0}, {0, -4000, 0}}};
  EXPECT_TRUE(relight([&](ChunkPos /*at*/) { return column.get(); }, boxes, true).sections.empty());
}

}  // namespace
}  // namespace orrery
