#include "tests/worlds/growth/garden.hpp"
#include "tests/worlds/support/yard.hpp"
#include "worlds/blocks/support.hpp"
#include "worlds/data/biome_names.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/growth/frost.hpp"
#include "worlds/model/column.hpp"

namespace orrery::testing {
namespace {

TEST(RandomTicks, GoOnlyToStatesThatHaveAUseForThem) {
  for (std::size_t id = 0; id < data::block_state_count; ++id) {
    const auto state = static_cast<BlockState>(id);
    ASSERT_TRUE(!data::ticks_randomly(state) || behaviour_of(state).random_tick != nullptr) << data::state_text(state);
  }
}

TEST_F(Garden, PlantsGrowAtTheGamesRates) {
  set_speed(0);
  set_block(spot.below(), "farmland");
  EXPECT_NEAR(mean_wait("wheat"), 13, 2.5);
  fill(spot + BlockPos{-1, -1, -1}, spot + BlockPos{1, -1, 1}, "farmland[moisture=7]");
  fill(spot + BlockPos{-1, 0, 0}, spot + BlockPos{1, 0, 0}, "wheat");
  EXPECT_NEAR(mean_wait("wheat"), 3, 0.5) << "in a row";
  set_block(spot + BlockPos{0, 0, 1}, "wheat");
  EXPECT_NEAR(mean_wait("wheat"), 6, 1.2) << "crowded";
  EXPECT_NEAR(mean_wait("oak_sapling"), 7, 1.4);
  EXPECT_NEAR(mean_wait("nether_wart"), 10, 2);
  set_block(spot.below(), "sugar_cane");
  set_block(spot + BlockPos{1, -2, 0}, "water");
  EXPECT_EQ(mean_wait("sugar_cane", spot.above()), 16);
}

TEST_F(Garden, AFieldRipensByItselfButNotInTheDark) {
  const BlockPos cellar{8, ground - 2, 8};
  sow("farmland", "wheat");
  sow("farmland", "wheat", cellar);
  set_block(spot + BlockPos{4, -1, 0}, "water");
  set_speed(2000);
  tick(200);
  EXPECT_EQ(block(spot), "wheat[age=7]");
  EXPECT_EQ(block(spot.below()), "farmland[moisture=7]");
  EXPECT_EQ(block(cellar), "wheat[age=0]");
  EXPECT_EQ(block(cellar.below()), "farmland[moisture=0]");
}

TEST_F(Garden, EachPlantReachesItsLastStage) {
  const std::array<std::array<const char*, 4>, 6> cases{
      {{"farmland", "beetroots", "beetroots[age=3]", "air"},
       {"farmland", "torchflower_crop", "torchflower", "air"},
       {"farmland", "pitcher_crop", "pitcher_crop[age=4,half=lower]", "pitcher_crop"},
       {"dirt", "sweet_berry_bush", "sweet_berry_bush[age=3]", "air"},
       {"netherrack", "twisting_vines", "twisting_vines_plant", "twisting_vines"},
       {"dirt", "birch_sapling", "birch_log[axis=y]", "birch_log"}}};
  for (const auto& [soil, plant, grown, above] : cases) {
    set_block(spot.above(), "air");
    sow(soil, plant);
    nurse(spot, 300);
    EXPECT_EQ(block(spot), grown);
    EXPECT_EQ(name_at(spot.above()), above);
  }
}

TEST_F(Garden, AStemBearsOneFruit) {
  sow("farmland", "melon_stem");
  nurse(spot, 600);
  ASSERT_EQ(name_at(spot), "attached_melon_stem");
  EXPECT_EQ(name_at(spot.beside(data::facing(state_at(view(), spot)))), "melon");
  EXPECT_EQ(count(blocks::melon), 1);
}

TEST_F(Garden, StalksStopAtTheirHeights) {
  const BlockPos cactus{5, ground, 0};
  const BlockPos bamboo{5, ground, 4};
  const BlockPos chorus{-3, ground, 4};
  sow("sand", "sugar_cane");
  set_block(spot + BlockPos{0, -1, 1}, "water");
  sow("sand", "cactus", cactus);
  sow("sand", "bamboo_sapling", bamboo);
  sow("end_stone", "chorus_flower", chorus);
  for (const BlockPos foot : {spot, cactus, bamboo}) {
    nurse(foot, foot.above(20), 200);
  }
  nurse(chorus + BlockPos{-4, 0, -4}, chorus + BlockPos{4, 24, 4}, 15);
  tick(3);
  EXPECT_EQ(count(blocks::sugar_cane), 3);
  EXPECT_TRUE(count(blocks::cactus) == 3 || count(blocks::cactus_flower) == 1);
  EXPECT_NEAR(count(blocks::bamboo), 14, 2);
  EXPECT_GE(count(blocks::chorus_plant), 2);
  EXPECT_EQ(dropped(items::chorus_fruit) + dropped(items::bamboo), 0);
}

TEST_F(Garden, FarmlandDriesAndGivesWayAndLiftsWhoeverTramplesIt) {
  set_block(spot.below(), "farmland[moisture=7]");
  nurse(spot.below(), 7);
  EXPECT_EQ(block(spot.below()), "farmland[moisture=0]");
  nurse(spot.below(), 1);
  EXPECT_EQ(block(spot.below()), "dirt");

  set_block(spot.below(), "dirt_path");
  click(spot.below(), items::stone);
  tick();
  EXPECT_EQ(block(spot.below()), "dirt");

  const BlockPos field{0, ground - 1, 0};
  set_block(field, "farmland[moisture=7]");
  put(alex, {0.5, ground - 0.0625, 0.5});
  const auto fall = [&](double blocks) {
    edit([&](Tx& tx) { behaviour_of(state_at(tx, field)).fallen_on(tx, placed_at(tx, field), alex, blocks); });
  };
  fall(0.5);
  EXPECT_EQ(name_at(field), "farmland");
  fall(1.5);
  EXPECT_EQ(name_at(field), "dirt");
  EXPECT_EQ(position(alex).y, ground);
}

TEST_F(Garden, ATreeNeedsRoomAndDarkOakNeedsFourSaplings) {
  set_block(spot, "oak_sapling");
  set_block(spot.above(2), "glass");
  nurse(spot, 200);
  EXPECT_EQ(block(spot), "oak_sapling[stage=1]");
  set_block(spot.above(2), "air");
  set_block(spot, "dark_oak_sapling");
  nurse(spot, 200);
  EXPECT_EQ(name_at(spot), "dark_oak_sapling");
  fill(spot + BlockPos{0, 0, -1}, spot + BlockPos{1, 0, 0}, "dark_oak_sapling");
  nurse(spot, 200);
  EXPECT_EQ(count(blocks::dark_oak_log, spot + BlockPos{0, 0, -1}, spot + BlockPos{1, 0, 0}), 4);
  EXPECT_EQ(block(spot.below()), "dirt");
}

TEST_F(Garden, LeavesDecayOnlyOnceTheirTreeIsFelled) {
  set_block(spot, "birch_sapling");
  nurse(spot, 200);
  const int leaves = count(blocks::birch_leaves);
  ASSERT_GT(leaves, 30);
  set_speed(2000);
  tick(20);
  EXPECT_EQ(count(blocks::birch_leaves), leaves);
  set_block(spot + BlockPos{8, 0, 0}, "birch_leaves[persistent=true]");
  edit([&](Tx& tx) { for_each_in(spot, spot.above(9), [&](BlockPos at) { remove_block(tx, at); }); });
  tick(40);
  EXPECT_EQ(count(blocks::birch_leaves), 1);
  EXPECT_GT(dropped(items::birch_sapling) + dropped(items::stick), 0);
}

TEST_F(Garden, GrassSpreadsToOpenDirtAndDiesUnderCover) {
  const BlockPos turf = spot.below();
  sow("dirt", "water", spot.beside(Face::north));
  set_block(turf.beside(Face::east), "dirt");
  set_block(spot, "snow");
  nurse(turf, 100);
  EXPECT_EQ(name_at(turf.beside(Face::east)), "grass_block");
  EXPECT_EQ(name_at(turf.beside(Face::north)), "dirt");
  EXPECT_EQ(name_at(turf.below()), "dirt");
  set_block(spot, "oak_slab");
  nurse(turf, 1);
  EXPECT_EQ(name_at(turf), "dirt");
}

TEST_F(Garden, VinesSpreadOnlyByTheRuleAndMushroomsStopAtFive) {
  const BlockPos vine = spot.above(4);
  set_block(vine.beside(Face::east), "stone");
  set_block(vine, "vine[east=true]");
  edit([](Tx& tx) { set_game_rule(tx, GameRule::spread_vines, 0); });
  nurse(vine, 200);
  EXPECT_EQ(count(blocks::vine), 1);
  edit([](Tx& tx) { set_game_rule(tx, GameRule::spread_vines, 1); });
  nurse(vine, 200);
  EXPECT_EQ(name_at(vine.below()), "vine");
  fill(spot + BlockPos{-4, -1, -4}, spot + BlockPos{4, -1, 4}, "podzol");
  set_block(spot, "red_mushroom");
  nurse(spot, 2000);
  EXPECT_EQ(count(blocks::red_mushroom), 5);
}

TEST_F(Garden, CopperWaitsForYoungerCopperAndAmethystBudsWhereThereIsRoom) {
  set_block(spot, "exposed_copper");
  set_block(spot.above(4), "cut_copper");
  nurse(spot, 500);
  EXPECT_EQ(block(spot), "exposed_copper");
  set_block(spot.above(4), "waxed_cut_copper");
  nurse(spot, 500);
  EXPECT_EQ(block(spot), "oxidized_copper");
  set_block(spot, "budding_amethyst");
  nurse(spot, 1000);
  EXPECT_EQ(count(blocks::amethyst_cluster), 5);
}

TEST_F(Garden, AStalactiteDripsLavaIntoACauldronAndGrowsUnderWater) {
  const BlockPos root = spot.above(4);
  set_block(spot, "cauldron");
  set_block(root, "pointed_dripstone[vertical_direction=down]");
  set_block(root.above(), "dripstone_block");
  set_block(root.above(2), "lava");
  nurse(root, 300);
  EXPECT_EQ(block(spot), "lava_cauldron");
  EXPECT_EQ(count(blocks::pointed_dripstone), 1);
  set_block(spot, "stone");
  set_block(root.above(2), "water");
  nurse(root, 2000);
  EXPECT_EQ(count(blocks::pointed_dripstone), 4);
}

TEST_F(Garden, IceAndSnowMeltByLamplightAlone) {
  set_block(spot, "ice");
  set_block(spot.above(2), "snow");
  nurse(spot, spot.above(2), 1);
  EXPECT_EQ(count(blocks::ice) + count(blocks::snow), 2);
  set_block(spot.above(), "glowstone");
  tick(2);
  nurse(spot, spot.above(2), 1);
  EXPECT_EQ(name_at(spot), "water");
  EXPECT_EQ(name_at(spot.above(2)), "air");
}

TEST_F(Garden, RainFillsACauldronUnderTheOpenSky) {
  fill({4, ground, 0}, {7, ground, 7}, "cauldron");
  fill({6, ground + 3, 0}, {7, ground + 3, 7}, "glass");
  edit([](Tx& tx) { set_weather(tx, Weather::rain); });
  tick(20);
  set_speed(4000);
  tick(60);
  EXPECT_GT(count(blocks::water_cauldron, {4, ground, 0}, {5, ground, 7}), 4);
  EXPECT_EQ(count(blocks::water_cauldron, {6, ground, 0}, {7, ground, 7}), 0);
}

TEST_F(Garden, InTheColdWaterFreezesFromTheShoreAndSnowSettlesAsDeepAsTheRuleSays) {
  const BlockPos pond{-8, ground - 1, -8};
  set_speed(0);
  edit([&](Tx& tx) {
    Column cold = *tx.column(pond.chunk());
    Biomes snowy;
    snowy.fill(biomes::snowy_plains);
    cold.biomes.assign(cold.biomes.size(), std::make_shared<const Biomes>(snowy));
    tx.remove_chunk(pond.chunk());
    tx.add_chunk(pond.chunk(), std::make_shared<const Column>(cold));
    set_game_rule(tx, GameRule::max_snow_accumulation_height, 3);
  });
  fill(pond + BlockPos{-1, 0, -1}, pond + BlockPos{1, 0, 1}, "water");
  const auto weather = [&](int x) {
    Random random(1);
    for (int turn = 0; turn < 5; ++turn) {
      edit([&](Tx& tx) { weather_column(tx, pond.x + x, pond.z, random); });
    }
    return block(pond + BlockPos{x, 0, 0}) + " " + block(pond + BlockPos{x, 1, 0});
  };
  EXPECT_EQ(weather(0), "water[level=0] air");
  EXPECT_EQ(weather(1), "ice air");
  EXPECT_EQ(weather(2), "grass_block[snowy=false] air");
  edit([](Tx& tx) { set_weather(tx, Weather::rain); });
  tick(25);
  EXPECT_EQ(weather(0), "ice air");
  EXPECT_EQ(weather(2), "grass_block[snowy=true] snow[layers=3]");
}

class Wilderness : public Yard {
 protected:
  Wilderness() : Yard("terrain") {}

  /// Blocks that need support, and leaves.
  std::pair<int, int> count_plants() const {
    std::pair<int, int> found;
    for (int cell = 0; cell < 48 * 48 * 100; ++cell) {
      const auto [at, state] = placed_at(view(), {cell % 48 - 16, 40 + cell / (48 * 48), cell / 48 % 48 - 16});
      EXPECT_TRUE(can_stand(view(), {at, state})) << data::state_text(state);
      found.first += behaviour_of(state).stands != nullptr ? 1 : 0;
      found.second += data::is_leaves(state) ? 1 : 0;
    }
    return found;
  }
};

TEST_F(Wilderness, LosesNoLeavesOrPlantsAsTimePasses) {
  const auto before = count_plants();
  ASSERT_GT(before.first, 0);
  ASSERT_GT(before.second, 0);
  edit([](Tx& tx) { set_game_rule(tx, GameRule::random_tick_speed, 1000); });
  tick(20);
  EXPECT_GE(count_plants().first, before.first);
  EXPECT_EQ(count_plants().second, before.second);
}

}  // namespace
}  // namespace orrery::testing
