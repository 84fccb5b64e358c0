#include <gtest/gtest.h>

#include "tests/actors/support/stored.hpp"
#include "tests/actors/support/test_node.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"

namespace orrery::testing {
namespace {

using Worlds = std::vector<std::string>;

constexpr BlockPos chest_at{2, -60, 0};

actions::UseOnBlock open_chest() {
  return {.at = chest_at, .face = Face::up};
}

class WithWorkers : public ::testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(OneAndEight, WithWorkers, ::testing::Values(1, 8));

TEST_P(WithWorkers, TravellersThatCrossInOneTickAllArriveOnceAndNoTickWaits) {
  actors::ServerSettings settings = test_settings({"a", "b", "c"});
  settings.workers = GetParam();
  settings.tick_mode = actors::TickMode::parallel;
  TestStorage storage;
  TestNode node(storage, settings);
  std::map<std::string, ConnectionId> players;
  for (const auto& [name, world] : {std::pair{"AtoB", "a"}, {"BtoA", "b"}, {"AtoA", "a"}, {"AtoC", "a"}}) {
    players[name] = node.join(name);
    node.run(std::string("op ") + name);
    node.run(std::string("give ") + name + " diamond 5");
    node.run(std::string("world tp ") + name + " " + world);
  }
  ASSERT_TRUE(node.asleep("c"));
  // Even a disk that takes for ever holds up nobody.
  storage.stall_commits();
  const std::uint64_t a_before = node.world("a").tick;
  const std::uint64_t b_before = node.world("b").tick;
  for (const auto& [name, world] : {std::pair{"AtoB", "b"}, {"BtoA", "a"}, {"AtoA", "a"}, {"AtoC", "c"}}) {
    node.gateway.act(players[name], actions::Command{std::string("world tp @s ") + world});
  }
  node.cycle(10);

  EXPECT_EQ(node.world("a").tick, a_before + 10);
  EXPECT_EQ(node.world("b").tick, b_before + 10);
  EXPECT_EQ(node.gateway.client(players["AtoB"]).worlds, (Worlds{"overworld", "a", "b"}));
  EXPECT_EQ(node.gateway.client(players["BtoA"]).worlds, (Worlds{"overworld", "b", "a"}));
  EXPECT_EQ(node.gateway.client(players["AtoA"]).worlds, (Worlds{"overworld", "a", "a"}));
  EXPECT_EQ(node.gateway.client(players["AtoC"]).worlds, (Worlds{"overworld", "a", "c"}));
  EXPECT_EQ(node.world("a").players, 2U);
  EXPECT_EQ(node.world("b").players, 1U);
  EXPECT_EQ(node.world("c").players, 1U);
  storage.release_commits();
  ASSERT_TRUE(node.stop());
  EXPECT_EQ(stored(storage).total(items::diamond), 20);
}

TEST_P(WithWorkers, PigsSwapWorldsWhileTheirDestinationChunksAreUnloaded) {
  actors::ServerSettings settings = test_settings({"a", "b"});
  settings.workers = GetParam();
  TestStorage storage;
  TestNode node(storage, settings);
  node.run("execute in a run summon pig");
  node.run("execute in a run summon pig");
  node.run("execute in b run summon cow");
  node.begin("execute in b run tp @e[type=pig] 100 -60 100");
  node.run("execute in a run tp @e[type=cow] -100 -60 -100");

  EXPECT_EQ(node.count("@e[type=pig,distance=0..]", "b"), 2);
  EXPECT_EQ(node.count("@e[type=cow,distance=0..]", "a"), 1);
  EXPECT_EQ(node.count("@e"), 3);
}

TEST(Travel, AChestClickThatAlsoChangesWorldOpensNothingAndTheCursorStackIsKeptOnce) {
  TestStorage storage;
  TestNode node(storage, test_settings({"other"}));
  const ConnectionId alex = node.join("Alex");
  node.run("setblock 2 -60 0 chest");
  node.run("execute in other run setblock 2 -60 0 chest");
  node.run("give Alex diamond 64");
  node.gateway.act(alex, actions::Click{.slot = slots::first_hotbar});
  node.cycle();

  node.gateway.act(alex, open_chest());
  const auto moved = node.begin("world tp Alex other");
  node.cycle();
  // The client is ahead of itself: it believes that the chest is open, and opens the one that it will find.
  node.gateway.act(alex, actions::Click{.window = 1, .slot = 0});
  node.gateway.act(alex, open_chest());
  node.cycle(10);

  EXPECT_TRUE(moved->succeeded);
  EXPECT_EQ(node.gateway.client(alex).worlds, (Worlds{"overworld", "other"}));
  EXPECT_EQ(node.gateway.client(alex).windows_opened, 0);
  EXPECT_EQ(node.run("clear Alex diamond 0"), "Found 64 matching item(s) on player Alex");
  node.gateway.act(alex, open_chest());
  node.cycle(2);
  EXPECT_EQ(node.gateway.client(alex).windows_opened, 1);
  ASSERT_TRUE(node.stop());
  EXPECT_EQ(stored(storage).total(items::diamond), 64);
}

/// The parameter is the number of cycles by which the deletion is ahead of the departure.
class DeletedDestination : public ::testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(AtEachStep, DeletedDestination, ::testing::Range(0, 4));

TEST_P(DeletedDestination, TheTravellerReturnsToWhereItLeft) {
  TestStorage storage;
  TestNode node(storage, test_settings({"home", "doomed"}));
  const ConnectionId alex = node.join("Alex");
  node.run("op Alex");
  node.run("give Alex diamond 7");
  node.run("execute in home run tp Alex 40.5 -60 40.5");
  node.run("execute in home run summon pig 44.5 -60 44.5 {NoAI:1b}");

  // The deletion cannot become durable, so the world can still be named.
  storage.stall_commits();
  const auto deleted = node.begin("world delete doomed");
  node.cycle(GetParam());
  node.gateway.act(alex, actions::Command{"execute in doomed run tp @e[type=pig] 0 -60 0"});
  node.gateway.act(alex, actions::Command{"world tp @s doomed"});
  node.cycle(10);
  storage.release_commits();
  ASSERT_TRUE(node.until([&] { return deleted->done.load(); }));
  node.cycle(20);

  EXPECT_TRUE(deleted->succeeded);
  EXPECT_EQ(node.count("@a[x=40.5,y=-60,z=40.5,distance=..0.1]", "home"), 1);
  EXPECT_EQ(node.count("@e[type=pig,x=44.5,y=-60,z=44.5,distance=..0.1]", "home"), 1);
  EXPECT_FALSE(node.gateway.client(alex).gone);
  ASSERT_TRUE(node.stop());
  const Audit audit = stored(storage);
  EXPECT_EQ(audit.total(entity_kinds::pig), 1);
  EXPECT_EQ(audit.total(items::diamond), 7);
  EXPECT_EQ(audit.travellers, 0U);
}

TEST(Travel, APlayerInADeletedWorldGoesToTheFirstOnceWhetherOnlineOrNot) {
  TestStorage storage;
  TestNode node(storage, test_settings({"doomed"}));
  const ConnectionId alex = node.join("Alex");
  const ConnectionId steve = node.join("Steve");
  node.run("give @a diamond 3");
  node.run("world tp @a doomed");
  node.gateway.disconnect(steve);
  node.run("world delete doomed");
  node.run("world create doomed flat");

  EXPECT_EQ(node.gateway.client(node.join("Steve")).worlds, Worlds{"overworld"});
  EXPECT_EQ(node.gateway.client(alex).worlds, (Worlds{"overworld", "doomed", "overworld"}));
  EXPECT_EQ(node.run("clear @a diamond 0"), "Found 6 matching item(s) on 2 players");
}

TEST(Travel, EachGroupHasItsOwnProfile) {
  actors::ServerSettings settings = test_settings({"lobby"});
  settings.worlds["lobby"].group = "hub";
  TestStorage storage;
  TestNode node(storage, settings);
  node.join("Alex");
  node.run("give Alex diamond 3");
  node.run("world tp Alex lobby");
  node.refused("clear Alex diamond 0");
  node.run("gamemode creative Alex");
  node.run("give Alex bedrock 9");

  node.run("world tp Alex the_nether");
  EXPECT_EQ(node.run("clear Alex * 0"), "Found 3 matching item(s) on player Alex");
  EXPECT_EQ(node.count("@a[gamemode=survival]"), 1);
  node.run("world tp Alex lobby");
  EXPECT_EQ(node.run("clear Alex * 0"), "Found 9 matching item(s) on player Alex");
  EXPECT_EQ(node.count("@a[gamemode=creative]"), 1);
}

TEST(Travel, ASecondLoginWaitsUntilTheFirstIsSaved) {
  TestStorage storage;
  TestNode node(storage);
  const ConnectionId first = node.join("Alex");
  node.run("give Alex diamond 3");
  storage.stall_commits();
  const ConnectionId second_login = node.gateway.connect("Alex");
  node.cycle(20);
  EXPECT_EQ(node.gateway.client(first).kicked, "multiplayer.disconnect.duplicate_login");
  EXPECT_EQ(node.gateway.client(second_login).worlds, Worlds{});

  storage.release_commits();
  node.cycle(10);
  EXPECT_EQ(node.gateway.client(second_login).worlds, Worlds{"overworld"});
  EXPECT_EQ(node.run("clear Alex * 0"), "Found 3 matching item(s) on player Alex");
}

TEST(Travel, APlayerWhoDisconnectsOnTheWayIsSavedWhereTheyArrive) {
  TestStorage storage;
  TestNode node(storage, test_settings({"other"}));
  const ConnectionId alex = node.join("Alex");
  node.begin("world tp Alex other");
  node.cycle();
  node.gateway.disconnect(alex);
  ASSERT_TRUE(node.until([&] { return node.asleep("overworld") && node.asleep("other"); }));

  EXPECT_EQ(stored(storage).travellers, 0U);
  EXPECT_EQ(node.gateway.client(node.join("Alex")).worlds, Worlds{"other"});
}

TEST(Travel, DiamondsCarriedBetweenChestsSurviveACrashAfterEveryCommit) {
  TestStorage storage;
  const actors::ServerSettings settings = [] {
    actors::ServerSettings each_tick = test_settings({"other"});
    each_tick.rules.save_interval_ticks = 1;
    return each_tick;
  }();
  std::size_t commits_before = 0;
  {
    TestNode node(storage, settings);
    const ConnectionId alex = node.join("Alex");
    const auto click_in_chest = [&](int slot, actions::Click::Mode mode) {
      node.gateway.act(alex, open_chest());
      node.cycle(2);
      node.gateway.act(alex, actions::Click{.window = node.gateway.client(alex).window, .slot = slot, .mode = mode});
      node.cycle(2);
    };
    constexpr int first_hotbar_slot_in_chest = 54;
    node.run("setblock 2 -60 0 chest");
    node.run("execute in other run setblock 2 -60 0 chest");
    node.run("give Alex diamond 64");
    click_in_chest(first_hotbar_slot_in_chest, actions::Click::Mode::quick_move);
    node.refused("clear Alex diamond 0");
    node.run("save-all flush");
    commits_before = storage.batch_count();

    // They travel on the cursor.
    click_in_chest(0, actions::Click::Mode::pick_up);
    node.run("world tp Alex other");
    node.cycle(3);
    click_in_chest(first_hotbar_slot_in_chest, actions::Click::Mode::quick_move);
    node.refused("clear Alex diamond 0");
    node.gateway.disconnect(alex);
    ASSERT_TRUE(node.stop());
  }
  ASSERT_GT(storage.batch_count(), commits_before + 4);
  EXPECT_EQ(stored(storage).holdings.at(WorldId{4}).items.at(items::diamond), 64);

  for (std::size_t commits = commits_before; commits <= storage.batch_count(); ++commits) {
    SCOPED_TRACE("after commit " + std::to_string(commits));
    const auto recovered = storage.clone_after(commits);
    TestNode node(*recovered, settings);
    node.join("Alex");
    ASSERT_TRUE(node.stop());
    EXPECT_EQ(stored(*recovered).total(items::diamond), 64);
  }
}

}  // namespace
}  // namespace orrery::testing
