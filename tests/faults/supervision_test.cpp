#include <gtest/gtest.h>

#include "tests/actors/support/stored.hpp"
#include "tests/actors/support/test_node.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/format/save_layout.hpp"

namespace orrery::testing {
namespace {

using actors::TickMode;

class CrashOf : public ::testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(EachHelper, CrashOf,
                         ::testing::Values("coordinator", "directory", "autosave", "autosave-writer", "chunk-load",
                                           "chunk-unload", "shared-state", "replication/overworld"));

TEST_P(CrashOf, LosesNothingAndNobody) {
  TestStorage storage;
  TestNode node(storage, test_settings({"other"}));
  const ConnectionId alex = node.join("Alex");
  node.run("give Alex diamond 5");
  node.run("summon pig");
  storage.fail_next_commits(1);
  node.begin("op Alex");
  node.crash(GetParam());
  const std::uint64_t tick = node.world("overworld").tick;
  node.cycle(60);

  EXPECT_EQ(node.actor(GetParam()).restarts, 1U);
  EXPECT_GE(node.world("overworld").tick, tick + 55);
  node.gateway.act(alex, actions::Command{"world tp @s other"});
  node.cycle(10);
  EXPECT_EQ(node.gateway.client(alex).worlds.back(), "other");
  ASSERT_TRUE(node.stop());
  EXPECT_EQ(stored(storage).total(items::diamond), 5);
  EXPECT_EQ(stored(storage).total(entity_kinds::pig), 1);
}

TEST(Supervision, ACrashedWorldRestartsFromItsLastSnapshotWithItsPlayersConnectedAndNoOtherMissesATick) {
  TestStorage storage;
  TestNode node(storage, test_settings({"other"}));
  const ConnectionId alex = node.join("Alex");
  node.join("Steve");
  node.run("give Alex diamond 5");
  storage.stall_commits();
  // The departure's snapshot has been handed over, but is not durable when the world crashes.
  node.run("world tp Steve other");
  node.run("give Alex emerald 1");
  const std::uint64_t other_tick = node.world("other").tick;
  node.crash("world/overworld");
  node.cycle(10);
  storage.release_commits();
  node.cycle(20);

  EXPECT_EQ(node.world("other").tick, other_tick + 30);
  EXPECT_EQ(node.actor("world/overworld").restarts, 1U);
  EXPECT_FALSE(node.gateway.client(alex).gone);
  EXPECT_EQ(node.world("overworld").players, 1U);
  EXPECT_EQ(node.world("other").players, 1U);
  EXPECT_EQ(node.run("clear Alex * 0"), "Found 5 matching item(s) on player Alex");
}

TEST(Supervision, AWorldThatKeepsCrashingWaitsLongerEachTime) {
  TestStorage storage;
  TestNode node(storage);
  const ConnectionId alex = node.join("Alex");
  Nanoseconds last_wait = 0;
  for (int crash = 0; crash < 5; ++crash) {
    node.crash("world/overworld");
    node.cycle();
    const Nanoseconds crashed = node.clock.now();
    ASSERT_TRUE(node.until([&] { return node.actor("world/overworld").kind == "world"; }));
    EXPECT_GT(node.clock.now() - crashed, last_wait);
    last_wait = node.clock.now() - crashed;
  }
  node.cycle(20);
  EXPECT_EQ(node.world("overworld").players, 1U);
  EXPECT_FALSE(node.gateway.client(alex).gone);
}

TEST(Supervision, CommandsDoNotWaitForACrashedWorldWhileSavingFails) {
  TestStorage storage;
  TestNode node(storage);
  node.join("Alex");
  storage.fail_all_commits();
  node.refused("op Alex");
  node.crash("world/overworld");
  node.cycle();

  for (const char* command : {"summon pig", "give Alex diamond"}) {
    EXPECT_NE(node.refused(command).find("World overworld cannot restart"), std::string::npos) << command;
  }
}

TEST(Supervision, ThePlayersOfAWorldThatIsDamagedWhenItRestartsAreToldSo) {
  TestStorage storage;
  TestNode node(storage, test_settings({"other"}));
  const ConnectionId alex = node.join("Alex");
  node.run("world tp Alex other");
  node.run("save-all flush");
  storage.commit({.writes = {{keys::world_record(WorldId{4}), Bytes(3)}}});
  node.crash("world/other");

  ASSERT_TRUE(node.until([&] { return node.gateway.client(alex).gone; }));
  EXPECT_NE(node.gateway.client(alex).kicked.value_or("").find("is damaged"), std::string::npos);
}

TEST(Stopping, CutsShortALongCommandAndThoseBehindIt) {
  TestStorage storage;
  TestNode node(storage);
  node.run("summon pig");
  std::vector<std::shared_ptr<const Pending>> commands{node.begin("fill 0 -61 0 200000 -61 0 grass_block")};
  for (int index = 0; index < 500; ++index) {
    commands.push_back(node.begin("execute if block 0 -61 0 grass_block run fill 0 -61 0 200000 -61 0 grass_block"));
  }
  const auto stopped = node.begin_to_stop();
  node.cycle(6 * ticks_per_second);

  ASSERT_TRUE(*stopped);
  EXPECT_NE(commands.front()->text.find("stopping"), std::string::npos) << commands.front()->text;
  EXPECT_NE(commands.back()->text.find("stopping"), std::string::npos) << commands.back()->text;
  EXPECT_EQ(stored(storage).total(entity_kinds::pig), 1);
}

TEST(Supervision, AQuarantinedEntityIsListedAndRestoredAcrossARestart) {
  TestStorage storage;
  {
    TestNode node(storage);
    node.run("execute in the_end run summon pig 40.5 -60 40.5");
    node.run("fault throw entity @e[type=pig] 3");
    node.cycle(4);
    EXPECT_EQ(node.count("@e"), 0);
    EXPECT_EQ(node.world("the_end").failures, 3U);
    ASSERT_TRUE(node.stop());
  }
  TestNode node(storage);
  const std::string list = node.run("quarantine list");
  ASSERT_NE(list.find(": pig in the_end at 40 -60 40: injected fault"), std::string::npos) << list;
  const std::string id = list.substr(list.find('\n') + 1, 36);
  node.run("quarantine restore " + id);
  EXPECT_EQ(node.count(id), 1);
  node.refused("quarantine restore " + id);
  EXPECT_EQ(node.run("quarantine list"), "The quarantine is empty");
}

/// Makes the ticks of the world "slow" take time on the test's clock, or hang.
struct Brake {
  std::atomic<int> slow_ticks = 0;
  std::atomic<bool> hanging = false;
  std::atomic<int> hung = 0;
  ManualClock* clock = nullptr;

  void release() {
    hung = 0;
    hanging = false;
    hanging.notify_all();
  }
};

class Braking : public actors::TickWitness {
 public:
  explicit Braking(Brake& brake) : brake_(brake) {}

  void tick_ended(const World& /*world*/) override {
    if (brake_.slow_ticks > 0) {
      --brake_.slow_ticks;
      brake_.clock->pass(60 * millisecond);
    }
    if (brake_.hanging) {
      brake_.hung = 1;
      brake_.hanging.wait(true);
    }
  }

 private:
  Brake& brake_;
};

class Stalls : public ::testing::TestWithParam<TickMode> {
 protected:
  void start(bool detach = true) {
    actors::ServerSettings settings = test_settings({"slow", "last"});
    settings.tick_mode = GetParam();
    settings.detach = detach;
    node.emplace(
        storage, settings,
        [this](const WorldInfo& world) { return world.name == "slow" ? std::make_unique<Braking>(brake) : nullptr; },
        caf_runner(4, storage, &brake.hung));
    brake.clock = &node->clock;
    node->join("Alex");
    node->join("Steve");
    node->run("world tp Alex slow");
    node->run("world tp Steve last");
  }

  void TearDown() override { brake.release(); }

  /// How many ticks the world behind the slow one runs meanwhile.
  std::uint64_t watched_cycles(int count) {
    const std::uint64_t before = node->world("last").tick;
    for (int cycle = 0; cycle < count; ++cycle) {
      node->cycle();
      node->inspect_for_stalls();
    }
    return node->world("last").tick - before;
  }

  bool locks_step() const { return GetParam() != TickMode::independent; }

  Brake brake;
  TestStorage storage;
  std::optional<TestNode> node;
};
INSTANTIATE_TEST_SUITE_P(InEachMode, Stalls,
                         ::testing::Values(TickMode::sequential, TickMode::parallel, TickMode::independent));

TEST_P(Stalls, AHungWorldIsDetachedAndRejoinsAfterAHundredGoodTicks) {
  start();
  brake.hanging = true;
  watched_cycles(25);
  EXPECT_EQ(node->world("slow").state, locks_step() ? WorldState::detached : WorldState::awake);
  EXPECT_EQ(watched_cycles(40), 40U);

  const auto waiting = node->begin("execute in slow run summon pig");
  watched_cycles(15 * ticks_per_second);
  EXPECT_NE(waiting->text.find("World slow is hung"), std::string::npos);

  brake.release();
  watched_cycles(90);
  EXPECT_EQ(node->world("slow").state, locks_step() ? WorldState::detached : WorldState::awake);
  watched_cycles(12);
  EXPECT_EQ(node->world("slow").state, WorldState::awake);
  EXPECT_EQ(node->world("slow").players, 1U);
}

TEST_P(Stalls, NoKindOfCommandWaitsForAHungWorldForEver) {
  start();
  brake.hanging = true;
  watched_cycles(16 * ticks_per_second);

  for (const char* command : {"give Alex diamond", "world tp Steve slow", "world delete slow"}) {
    const auto waiting = node->begin(command);
    watched_cycles(10);
    EXPECT_NE(waiting->text.find("World slow is hung"), std::string::npos) << command << ": " << waiting->text;
  }
}

TEST_P(Stalls, ASlowWorldSavesAsOftenAsTheOthers) {
  start();
  node->run("save-all flush");
  node->run("give Alex diamond 3");
  brake.hanging = true;
  watched_cycles(7 * ticks_per_second);
  ASSERT_EQ(stored(storage).total(items::diamond), 0);

  brake.release();
  ASSERT_TRUE(node->until([this, tick = node->world("slow").tick] { return node->world("slow").tick > tick + 3; }));
  EXPECT_EQ(stored(storage).total(items::diamond), 3);
}

TEST_P(Stalls, TwentySlowTicksInARowDetach) {
  start();
  const auto slow_ticks = [this](int count) {
    brake.slow_ticks = count;
    ASSERT_TRUE(node->until([this] { return brake.slow_ticks == 0; }));
    node->cycle(2);
  };
  slow_ticks(19);
  EXPECT_EQ(node->world("slow").state, WorldState::awake);
  slow_ticks(20);
  EXPECT_EQ(node->world("slow").state, locks_step() ? WorldState::detached : WorldState::awake);
}

TEST_P(Stalls, WithoutDetachingTheOthersWaitButStillSaveOnStop) {
  start(false);
  node->run("give Steve diamond 3");
  brake.hanging = true;
  watched_cycles(25);
  EXPECT_EQ(watched_cycles(40), locks_step() ? 0U : 40U);

  node->begin_to_stop();
  watched_cycles(40);
  EXPECT_EQ(node->world("last").state, WorldState::asleep);
  EXPECT_EQ(stored(storage).holdings.at(WorldId::none).items.at(items::diamond), 3);
}

}  // namespace
}  // namespace orrery::testing
