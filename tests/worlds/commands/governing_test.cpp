#include <gtest/gtest.h>

#include "tests/worlds/commands/test_server.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/weather.hpp"

namespace orrery::testing {
namespace {

class Governing : public ::testing::Test, public TestServer {
 protected:
  void wait(int ticks) {
    for (int index = 0; index < ticks; ++index) {
      tick();
    }
  }
};

TEST_F(Governing, EachWorldHasItsOwnRulesAndDifficulty) {
  EXPECT_EQ(run("gamerule keep_inventory true"), "Gamerule keep_inventory is now set to: true");
  EXPECT_EQ(run("gamerule minecraft:keep_inventory"), "Gamerule keep_inventory is currently set to: true");
  EXPECT_EQ(run("execute in the_nether run gamerule keep_inventory"),
            "Gamerule keep_inventory is currently set to: false");
  EXPECT_TRUE(run("gamerule random_tick_speed -1").starts_with("! Integer must not be less than 0"));
  EXPECT_EQ(run("difficulty hard"), "The difficulty has been set to Hard");
  EXPECT_EQ(run("difficulty hard"), "! The difficulty did not change; it is already set to Hard");
  prepare({"gamerule max_block_modifications 7"});
  EXPECT_EQ(run("fill 0 0 0 1 1 1 stone"), "! Too many blocks in the specified area (maximum 7, but specified 8)");
}

TEST_F(Governing, AStoppedClockCanBeSetAndGoesOnFromThere) {
  prepare({"gamerule advance_time false", "time set 500"});
  wait(30);
  EXPECT_EQ(run("execute in the_nether run time query daytime"), "The time is 500");
  prepare({"time resume"});
  EXPECT_EQ(run("gamerule advance_time"), "Gamerule advance_time is currently set to: true");
  wait(30);
  EXPECT_NEAR(day_time(shared(), "main", cycle()), 531, 1);
}

TEST_F(Governing, WeatherSpawnAndBorder) {
  EXPECT_EQ(run("weather rain 30s"), "Set the weather to rain");
  EXPECT_EQ(run("execute in the_nether run weather rain"), "! World the_nether has no weather");
  prepare({"setworldspawn 100 -60 40", "worldborder center 100 40", "worldborder set 20"});
  join("Alex");
  EXPECT_LE(std::abs(player("Alex").body->position.x - 100), 11);
  EXPECT_EQ(run("worldborder add 40 2s"), "Growing the world border to 60.0 blocks wide over 2.00 seconds");
  wait(19);
  EXPECT_EQ(run("worldborder get"), "The world border is currently 40 block(s) wide");
  EXPECT_TRUE(is_raining(view()));
  EXPECT_EQ(distance_to_border(view(), {125.5, 0, 40}), -5);
  EXPECT_EQ(run("worldborder set 0.5"), "! World border cannot be smaller than 1 block wide");
  EXPECT_EQ(run("worldborder damage buffer 5"),
            "! Nothing changed. The world border damage buffer is already that distance");
}

TEST_F(Governing, ForcedChunksTickUntilTheyAreRemoved) {
  EXPECT_EQ(run("forceload add 0 0 16 0"),
            "Marked 2 chunks in minecraft:overworld from [0, 0] to [1, 0] to be force loaded");
  EXPECT_EQ(run("forceload add 0 0 256 256"),
            "! Too many chunks in the specified area (maximum 256, but specified 289)");
  EXPECT_EQ(run("forceload query -1 0"), "! Chunk at [-1, 0] in minecraft:overworld is not marked for force loading");
  wait(300);
  EXPECT_TRUE(view().ticking({1, 0}));
  EXPECT_EQ(run("forceload remove 0 0"), "Unmarked chunk [0, 0] in minecraft:overworld for force loading");
  EXPECT_EQ(run("forceload query"), "A force loaded chunk was found in minecraft:overworld at: [1, 0]");
  prepare({"forceload remove all"});
  wait(10);
  EXPECT_FALSE(view().ticking({1, 0}));
}

TEST_F(Governing, CloneCopiesMasksAndMovesWithContents) {
  const auto diamonds_at = [&](BlockPos at, const char* world = "overworld") {
    const auto* chest = view(world).row<BlockEntity>(at);
    return chest != nullptr ? chest->stacks.at(3).count : 0;
  };
  prepare(
      {"setblock 0 0 0 chest{Items:[{Slot:3b,id:diamond,count:7}]}", "setblock 2 0 0 stone", "setblock 21 0 0 dirt"});
  EXPECT_EQ(run("clone 0 0 0 2 0 0 20 0 0 masked"), "Successfully cloned 2 block(s)");
  EXPECT_EQ(block({21, 0, 0}), "dirt");
  EXPECT_EQ(diamonds_at({20, 0, 0}), 7);
  EXPECT_EQ(run("clone 0 0 0 2 0 0 1 0 0"), "! The source and destination areas cannot overlap");
  prepare({"clone 0 0 0 2 0 0 1 0 0 replace move"});
  EXPECT_EQ(diamonds_at({0, 0, 0}), 0);
  EXPECT_EQ(diamonds_at({1, 0, 0}), 7);
  EXPECT_EQ(view().entity_count(), 0);
  EXPECT_EQ(run("clone 0 0 0 3 0 0 to the_nether 0 200 0 filtered chest"), "Successfully cloned 1 block(s)");
  EXPECT_EQ(diamonds_at({1, 200, 0}, "the_nether"), 7);
  EXPECT_EQ(run("clone 0 0 0 0 9 0 5 315 5"), "! That position is out of this world!");
  EXPECT_TRUE(run("clone 0 0 0 99 99 99 200 0 0").starts_with("! Too many blocks"));
  EXPECT_TRUE(
      run("setblock 0 0 0 chest{Items:[{Slot:27b,id:stone}]}").starts_with("! An item's Slot must be below 27"));
}

TEST_F(Governing, SetBlocksUpdateTheirNeighboursUnlessStrict) {
  prepare({"setblock 0 -60 0 oak_fence", "setblock 1 -60 0 oak_fence", "setblock 0 -60 1 oak_fence strict",
           "setblock 9 -60 9 water strict", "setblock -9 -60 9 water"});
  wait(10);
  EXPECT_EQ(block({0, -60, 0}), "oak_fence[east=true,north=false,south=false,waterlogged=false,west=false]");
  EXPECT_EQ(block({1, -60, 0}), "oak_fence[east=false,north=false,south=false,waterlogged=false,west=true]");
  EXPECT_EQ(block({10, -60, 9}), "air");
  EXPECT_EQ(block({-10, -60, 9}), "water[level=1]");
}

TEST_F(Governing, AFillDoesNotActOnWhatItHasYetToReplace) {
  prepare({"fill 0 -63 0 7 -62 7 lava", "fill 20 0 0 22 2 2 tnt", "setblock 9 0 9 stone", "setblock 9 1 9 torch"});
  EXPECT_EQ(run("fill 0 -63 0 7 -62 7 water replace lava"), "Successfully filled 128 block(s)");
  prepare({"fill 20 0 0 22 2 2 redstone_block"});
  EXPECT_EQ(view().entity_count(), 0);
  prepare({"setblock 9 0 9 air"});
  EXPECT_EQ(view().entities_with<DroppedItem>().size(), 1);

  most_blocks_in_a_tick = 0;
  prepare({"fill 0 16 0 15 47 15 oak_leaves[persistent=true]"});
  EXPECT_LT(most_blocks_in_a_tick, 16 * 16 * 32);
}

TEST_F(Governing, ARepeatingBlockDoesNotKeepItsOwnChunkTicking) {
  prepare({"gamerule command_blocks_work true",
           "setblock 0 0 0 repeating_command_block{auto:1b,Command:'setblock ~ ~2 ~ stone'}"});
  wait(120);
  EXPECT_FALSE(view().ticking({0, 0}));
}

TEST_F(Governing, CommandBlocksAreOffUntilTheRuleIsSetAndThenRunTheirChainInOrder) {
  const auto count = [&] { return run("scoreboard players get runs n"); };
  prepare(
      {"forceload add 0 0", "scoreboard objectives add n dummy", "scoreboard players set runs n 0",
       "setblock 0 0 0 command_block[facing=east]{Command:'execute if block ~ ~1 ~ gold_block'}",
       "setblock 1 0 0 chain_command_block[facing=east,conditional=true]{Command:'scoreboard players add runs n 10'}",
       "setblock 2 0 0 chain_command_block[facing=east]{Command:'scoreboard players add runs n 1'}",
       "setblock 3 0 0 chain_command_block[facing=east]{Command:'stop'}"});
  const auto pulse = [&] {
    prepare({"setblock 0 -1 0 redstone_block"});
    wait(5);
    prepare({"setblock 0 -1 0 air"});
  };
  pulse();
  EXPECT_EQ(count(), "runs has 0 [n]");
  prepare({"gamerule command_blocks_work true"});
  pulse();
  EXPECT_EQ(count(), "runs has 1 [n]");
  prepare({"setblock 0 1 0 gold_block"});
  pulse();
  EXPECT_EQ(count(), "runs has 12 [n]");
  EXPECT_FALSE(stopped);

  prepare({"setblock 5 0 5 repeating_command_block{auto:1b,Command:'scoreboard players add runs n 1'}"});
  wait(20);
  EXPECT_EQ(count(), "runs has 32 [n]");
}

}  // namespace
}  // namespace orrery::testing
