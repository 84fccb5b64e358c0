#include <gtest/gtest.h>

#include "tests/actors/support/test_node.hpp"

namespace orrery::testing {
namespace {

TEST(Groups, ATravellerWhoseOverworldWasDeletedStaysAndThenGoesToTheGroupsOwn) {
  TestStorage storage;
  TestNode node(storage, test_settings({"doomed"}));
  node.run("world create below nether 1");
  node.run("execute in below run forceload add 0 0");
  node.run("execute in below run setblock 0 199 0 obsidian");
  node.run("execute in below run setblock 0 200 0 nether_portal");
  node.run("execute in doomed run setblock 0 -60 0 nether_portal");
  node.run("execute in doomed run summon item 0.5 -60 0.5 {Item:{id:diamond,count:1}}");
  ASSERT_TRUE(node.until([&] { return node.world("below").entities == 1; }));
  node.run("world delete doomed");

  const auto step_out_and_in = [&] {
    node.run("execute in below run tp @e[type=item] 8 128 8");
    node.cycle(310);
    node.run("execute in below run tp @e[type=item] 0.5 200 0.5");
    node.cycle(40);
  };
  step_out_and_in();
  EXPECT_EQ(node.world("below").entities, 1U);
  step_out_and_in();
  EXPECT_EQ(node.world("below").entities, 0U);
  EXPECT_EQ(node.world("overworld").entities, 1U);
}

TEST(Groups, MobsWithClaimsAndTargetsLiveOnWhenTheirOldWorldIsDeleted) {
  TestStorage storage;
  TestNode node(storage, test_settings({"doomed"}));
  node.run("execute in doomed run forceload add 0 0");
  node.run("execute in doomed run setblock 8 -60 8 bell");
  node.run("execute in doomed run setblock 9 -60 8 composter");
  node.run("execute in doomed run summon villager 8 -60 10 {Invulnerable:1b}");
  node.run("execute in doomed run summon husk 8 -60 14 {Invulnerable:1b}");
  node.cycle(60);

  node.run("forceload add -16 -16 31 31");
  node.run("execute in doomed as @e[distance=0..] in overworld run tp @s 8 -60 8");
  ASSERT_TRUE(node.until([&] { return node.world("overworld").entities == 2; }));
  node.run("world delete doomed");
  node.cycle(60);
  EXPECT_EQ(node.count("@e[type=villager]"), 1);
  EXPECT_EQ(node.count("@e[type=husk]"), 1);
  EXPECT_EQ(node.world("overworld").failures, 0U);
}

TEST(Groups, AWorldIsNotCreatedInAnotherGroupThanItsSettingsGive) {
  actors::ServerSettings settings = test_settings();
  settings.worlds["lobby"] = {.group = "hub"};
  TestStorage storage;
  TestNode node(storage, settings);
  EXPECT_EQ(node.refused("world create lobby void group other"),
            "The setting worlds.lobby.group puts that world in the group hub");
  node.refused("world create arena void group Capitals");
  node.run("world create lobby void group hub");
  EXPECT_EQ(node.run("world list"), "There are 4 world(s): overworld, the_nether, the_end, lobby (group hub)");
}

}  // namespace
}  // namespace orrery::testing
