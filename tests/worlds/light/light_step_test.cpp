#include <gtest/gtest.h>

#include "tests/worlds/light/reference.hpp"
#include "tests/worlds/support/scenario.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/systems/light.hpp"

namespace orrery {
namespace {

using testing::Scenario;

void fill(Tx& tx, BlockPos min, BlockPos max, std::string_view block) {
  const BlockState state = *data::parse_state(block);
  for (int y = min.y; y <= max.y; ++y) {
    for (int z = min.z; z <= max.z; ++z) {
      for (int x = min.x; x <= max.x; ++x) {
        tx.set_block({x, y, z}, state);
      }
    }
  }
}

void place(Scenario& world, BlockPos at, std::string_view block) {
  world.edit([&](Tx& tx) { fill(tx, at, at, block); });
}

int level(const Scenario& world, LightLayer layer, BlockPos at) {
  return world.view().column(at.chunk())->light_of(layer, at.section().y)->get(at.cell());
}

std::size_t stale_rows(const Scenario& world) {
  return world.view().rows<StaleLight>().size();
}

TEST(LightStep, ATorchLightsAcrossBordersInItsTickAndLeavesNoTrace) {
  Scenario world;
  world.load({0, 0}, 1);
  place(world, {0, -49, 0}, "torch");
  EXPECT_EQ(level(world, LightLayer::block, {0, -49, 0}), 14);
  EXPECT_EQ(level(world, LightLayer::block, {-2, -48, -1}), 10);
  EXPECT_EQ(stale_rows(world), 0U);
  place(world, {0, -49, 0}, "air");
  EXPECT_EQ(world.view().column({-1, -1})->light_of(LightLayer::block, -3), Light::dark());
}

TEST(LightStep, SkyLightFallsUndimmedOnlyThroughClearBlocks) {
  Scenario world;
  world.load({0, 0}, 1);
  const std::vector<std::pair<std::string, std::array<int, 2>>> in_and_below{{"stone", {0, 14}},
                                                                             {"glass", {15, 15}},
                                                                             {"water", {14, 14}},
                                                                             {"oak_slab[type=bottom]", {15, 14}},
                                                                             {"oak_slab[type=top]", {14, 14}},
                                                                             {"air", {15, 15}}};
  for (const auto& [block, levels] : in_and_below) {
    place(world, {3, 319, 3}, block);
    EXPECT_EQ(level(world, LightLayer::sky, {3, 319, 3}), levels[0]) << block;
    EXPECT_EQ(level(world, LightLayer::sky, {3, -60, 3}), levels[1]) << block;
  }
}

TEST(LightStep, LightReachesTheSectionsBeyondTheWorld) {
  Scenario world;
  world.load({0, 0}, 1);
  place(world, {3, 319, 3}, "glowstone");
  world.edit([](Tx& tx) { fill(tx, {5, -64, 5}, {5, -61, 5}, "air"); });
  EXPECT_EQ(level(world, LightLayer::block, {3, 322, 3}), 12);
  EXPECT_EQ(level(world, LightLayer::sky, {7, -80, 5}), 13);
}

TEST(LightStep, TheNetherHasNoSkyLight) {
  Scenario world("nether");
  world.load({0, 0}, 1);
  place(world, {0, 203, 0}, "furnace[lit=true]");
  EXPECT_EQ(level(world, LightLayer::block, {0, 204, 0}), 12);
  EXPECT_EQ(level(world, LightLayer::sky, {0, 204, 0}), 0);
}

TEST(LightStep, ARowWaitsForItsNeighboursWithoutHoldingUpTheRest) {
  Scenario world;
  world.load({0, 0}, 0);
  world.edit([](Tx& tx) {
    ASSERT_EQ(tx.column({-2, 0}), nullptr);
    fill(tx, {-16, -60, 0}, {-16, -60, 0}, "torch");
    fill(tx, {8, -60, 0}, {8, -60, 0}, "torch");
  });
  EXPECT_EQ(level(world, LightLayer::block, {8, -60, 0}), 14);
  EXPECT_EQ(stale_rows(world), 1U);
  world.tick(3);
  EXPECT_EQ(stale_rows(world), 0U);
  EXPECT_EQ(level(world, LightLayer::block, {-17, -60, 0}), 13);
}

TEST(LightStep, ARowBesideADamagedChunkWaitsWithoutTickets) {
  Scenario world;
  world.load({0, 0}, 0);
  world.edit([](Tx& tx) { tx.put_row({2, 1}, DamagedChunk{}); });
  place(world, {16, -60, 0}, "torch");
  EXPECT_EQ(stale_rows(world), 1U);
  EXPECT_EQ(world.view().row<Ticket>({2, 0}), nullptr);
}

TEST(LightStep, LightThatLeaksToTheEdgeOfWhatIsLoadedGoesOnLater) {
  Scenario world("nether");
  world.load({0, 0}, 0);
  place(world, {15, 200, 8}, "glowstone");
  world.edit([](Tx& tx) {
    fill(tx, {15, 200, 8}, {15, 200, 8}, "air");
    fill(tx, {24, 200, 8}, {24, 200, 8}, "glowstone");
  });
  ASSERT_EQ(stale_rows(world), 1U);
  EXPECT_EQ(world.view().rows<StaleLight>().begin()->second.max.x, 31);
  world.tick(3);
  EXPECT_EQ(level(world, LightLayer::block, {32, 200, 8}), 7);
  EXPECT_EQ(level(world, LightLayer::block, {15, 200, 8}), 6);
}

TEST(LightStep, RowsPastTheLimitWaitForTheNextTick) {
  Scenario world("void");
  world.load({0, 0}, 4);
  world.edit([](Tx& tx) {
    for (int index = 0; index < max_light_sections_per_tick + 10; ++index) {
      const BlockPos at{(index % 7 - 3) * 16, index / 49 * 16 - 56, (index / 7 % 7 - 3) * 16};
      fill(tx, at, at, "stone");
    }
  });
  EXPECT_EQ(stale_rows(world), 10U);
  world.tick();
  EXPECT_EQ(stale_rows(world), 0U);
}

TEST(LightStep, AWideRoofOverOpenAirTakesSeveralTicks) {
  Scenario world("void");
  world.load({10, 0}, 4);
  world.edit([](Tx& tx) { fill(tx, {112, 191, -48}, {223, 191, 63}, "stone"); });
  const int open_blocks_per_chunk = 16 * 16 * (1 + 15 * 16);
  EXPECT_EQ(stale_rows(world), 49U - (max_light_blocks_per_tick / open_blocks_per_chunk + 1));
  world.tick();
  EXPECT_EQ(stale_rows(world), 0U);
}

TEST(LightStep, RandomEditsEndAsLightingFromScratchDoes) {
  Scenario world;
  world.load({0, 0}, 1);
  Random random(1);
  constexpr std::array kinds{"air", "stone", "stone", "water", "lantern", "oak_slab[type=top]", "oak_stairs"};
  for (int step = 0; step < 30; ++step) {
    const BlockPos min{random.between(-6, 14), random.between(-63, -44), random.between(-6, 14)};
    const BlockPos max{min.x + random.below(8), min.y + random.below(3), min.z + random.below(8)};
    world.edit([&](Tx& tx) { fill(tx, min, max, kinds[random.below(kinds.size())]); });
  }
  world.tick(3);
  EXPECT_EQ(
      testing::first_wrong_light([&](ChunkPos at) { return world.view().column(at); }, {-16, -66, -16}, {31, -28, 31}),
      "");
}

}  // namespace
}  // namespace orrery
