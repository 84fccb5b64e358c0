#include <gtest/gtest.h>

#include "tests/actors/support/stored.hpp"
#include "tests/actors/support/test_node.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/format/save_layout.hpp"

namespace orrery::testing {
namespace {

int keys_starting(TestStorage& storage, const std::string& prefix) {
  int count = 0;
  storage.scan(prefix, [&count](std::string_view /*key*/, ByteSpan /*bytes*/) { ++count; });
  return count;
}

void damage(TestStorage& storage, const std::string& key) {
  Bytes bytes = storage.read(key).value();
  bytes.back() ^= 1U;
  storage.commit({.writes = {{key, bytes}}});
}

TEST(Saving, EditsSurviveAStalledWriterAnUnloadAReloadAndAFailedFirstWrite) {
  TestStorage storage;
  {
    TestNode node(storage);
    node.join("Alex");
    node.cycle(5);
    const std::size_t near_alex = node.world("overworld").chunks;
    storage.stall_commits();
    storage.fail_next_commits(1);
    node.run("setblock 500 -60 500 gold_block");
    const std::size_t with_the_edit = node.world("overworld").chunks;
    ASSERT_GT(with_the_edit, near_alex);

    node.cycle(400);
    ASSERT_TRUE(storage.commit_is_stalled());
    EXPECT_GE(node.world("overworld").chunks, with_the_edit) << "a chunk left memory before its save had committed";
    node.run("setblock 501 -60 500 iron_block");

    storage.release_commits();
    ASSERT_TRUE(node.until([&] { return node.world("overworld").chunks == near_alex; }));
    EXPECT_EQ(storage.failed_commit_count(), 1);
    node.run("execute if block 500 -60 500 gold_block");
    node.run("setblock 502 -60 500 coal_block");
    ASSERT_TRUE(node.stop());
  }
  TestNode node(storage);
  node.run("execute if block 500 -60 500 gold_block if block 501 -60 500 iron_block if block 502 -60 500 coal_block");
}

TEST(Saving, AWorldCreatedJustBeforeAStopIsWhole) {
  TestStorage storage;
  {
    TestNode node(storage);
    node.begin("world create fresh void 5");
    node.begin("execute in fresh run setblock 0 0 0 gold_block");
    ASSERT_TRUE(node.stop());
  }
  TestNode node(storage);
  node.run("execute in fresh if block 0 0 0 gold_block if block 100 -61 100 air");
}

TEST(Saving, AWorldDeletedWithASaveQueuedStaysDeleted) {
  TestStorage storage;
  {
    TestNode node(storage);
    node.run("world create doomed");
    storage.stall_commits();
    node.run("execute in doomed run setblock 0 0 0 gold_block");
    node.run("execute in doomed run summon pig");
    ASSERT_TRUE(node.until([&] { return storage.commit_is_stalled(); }));
    const auto deleted = node.begin("world delete doomed");
    node.cycle(20);
    EXPECT_FALSE(deleted->done);
    storage.release_commits();
    ASSERT_TRUE(node.until([&] { return deleted->done.load(); }));
    EXPECT_TRUE(deleted->succeeded);
  }
  EXPECT_EQ(keys_starting(storage, keys::inside(WorldId{4})), 0);
  EXPECT_EQ(stored(storage).worlds, 3U);
  TestNode node(storage);
  EXPECT_EQ(node.run("world list"), "There are 3 world(s): overworld, the_nether, the_end");
  node.run("world create doomed");
  node.run("execute in doomed unless block 0 0 0 gold_block");
}

TEST(Saving, ASlowTickRateDoesNotStretchTheTimeBetweenSaves) {
  TestStorage storage;
  TestNode node(storage);
  node.run("tick rate 1");
  node.run("setblock 0 0 0 gold_block");
  const std::size_t commits = storage.batch_count();
  // Each of these is a twentieth of a second.
  node.cycle(120);
  EXPECT_GT(storage.batch_count(), commits);
}

TEST(Saving, AWorldSleepsWithNothingInMemoryAndNoActorsAndWakesAsItWas) {
  TestStorage storage;
  TestNode node(storage);
  EXPECT_TRUE(node.asleep("overworld"));
  node.run("summon pig 3.5 -60 3.5 {NoAI:1b}");
  EXPECT_EQ(node.actor("world/overworld").kind, "world");
  ASSERT_TRUE(node.until([&] { return node.asleep("overworld"); }));
  node.cycle();

  const std::uint64_t handled = node.actor("coordinator").handled;
  node.cycle(50);
  EXPECT_EQ(node.actor("coordinator").handled, handled);
  EXPECT_EQ(node.world("overworld").chunks, 0U);
  EXPECT_EQ(node.actor("world/overworld").kind, "");
  node.run("execute if block 3 -61 3 grass_block");
  EXPECT_EQ(node.count("@e[type=pig,x=3.5,y=-60,z=3.5,distance=..0.1]"), 1);
}

TEST(Saving, ACrashLosesNoMoreThanTheSaveInterval) {
  TestStorage storage;
  TestNode node(storage);
  node.join("Alex");
  node.run("save-all flush");
  node.run("summon pig");
  node.cycle(test_settings().rules.save_interval_ticks - 1);
  EXPECT_EQ(stored(storage).total(entity_kinds::pig), 1);
}

TEST(Saving, FlushAnswersOnlyWhenDurable) {
  TestStorage storage;
  TestNode node(storage);
  node.run("summon pig");
  storage.stall_commits();
  const auto flushed = node.begin("save-all flush");
  node.cycle(30);
  EXPECT_FALSE(flushed->done);
  storage.release_commits();
  ASSERT_TRUE(node.until([&] { return flushed->done.load(); }));
  EXPECT_EQ(stored(storage).total(entity_kinds::pig), 1);
}

TEST(Saving, AFailingDiskIsReportedLosesNothingAndHealsByItself) {
  TestStorage storage;
  TestNode node(storage);
  node.run("summon pig");
  node.run("save-all flush");
  storage.fail_all_commits();
  node.run("summon pig");
  EXPECT_NE(node.refused("save-all flush").find("Not yet saved"), std::string::npos);
  node.cycle(300);
  EXPECT_FALSE(node.asleep("overworld"));
  EXPECT_TRUE(node.status().save_error());
  EXPECT_EQ(stored(storage).total(entity_kinds::pig), 1);

  storage.fail_all_commits(false);
  ASSERT_TRUE(node.until([&] { return node.asleep("overworld"); }));
  EXPECT_FALSE(node.status().save_error());
  EXPECT_EQ(stored(storage).total(entity_kinds::pig), 2);
}

TEST(Saving, ADiskThatHangsIsReportedLikeOneThatFails) {
  TestStorage storage;
  TestNode node(storage);
  storage.stall_commits();
  EXPECT_NE(node.refused("op Alex").find("has not finished a commit"), std::string::npos);
  EXPECT_TRUE(node.status().save_error());
  node.refused("op Steve");
  storage.release_commits();
  EXPECT_TRUE(node.until([&] { return !node.status().save_error(); }));
}

TEST(Saving, ChunksWaitWhileReadsFailAndAreNotRegenerated) {
  TestStorage storage;
  {
    TestNode node(storage);
    node.run("setblock 500 -60 500 gold_block");
    ASSERT_TRUE(node.stop());
  }
  TestNode node(storage);
  node.join("Alex");
  storage.fail_reads();
  const auto tested = node.begin("execute if block 500 -60 500 gold_block");
  node.cycle(60);
  EXPECT_FALSE(tested->done);
  storage.fail_reads(false);
  ASSERT_TRUE(node.until([&] { return tested->done.load(); }));
  EXPECT_TRUE(tested->succeeded);
}

TEST(Saving, AWorldAndALoginWaitWhileReadsFail) {
  TestStorage storage;
  TestNode node(storage);
  storage.fail_reads();
  const auto summoned = node.begin("execute in the_end run summon pig");
  const ConnectionId alex = node.gateway.connect("Alex");
  node.cycle(40);
  storage.fail_reads(false);
  node.cycle(40);
  EXPECT_TRUE(summoned->done && summoned->succeeded);
  EXPECT_EQ(node.world("overworld").players, 1U);
  EXPECT_FALSE(node.gateway.client(alex).gone);
}

TEST(Saving, DamagedRecordsAreReportedAndKeptAndTheRestWorks) {
  TestStorage storage;
  {
    TestNode node(storage, test_settings({"broken"}));
    node.run("setblock 0 -60 0 gold_block");
    node.run("execute in broken run summon pig");
    node.join("Alex");
    ASSERT_TRUE(node.stop());
  }
  const std::vector<std::string> damaged{keys::player(uuid_of("Alex")), keys::terrain(WorldId{1}, {0, 0}),
                                         keys::world_record(WorldId{4})};
  std::vector<Bytes> before;
  for (const std::string& key : damaged) {
    damage(storage, key);
    before.push_back(*storage.read(key));
  }

  TestNode node(storage, test_settings({"broken"}));
  EXPECT_NE(node.refused("setblock 1 -60 1 stone").find("chunk 0 0 is damaged"), std::string::npos);
  EXPECT_NE(node.refused("execute in broken run summon pig").find("checksum"), std::string::npos);
  const ConnectionId alex = node.gateway.connect("Alex");
  const ConnectionId steve = node.join("Steve");
  EXPECT_NE(node.gateway.client(alex).kicked.value_or("").find("cannot be read"), std::string::npos);
  node.refused("world tp Steve broken");
  EXPECT_EQ(node.gateway.client(steve).worlds.size(), 1U);
  node.run("setblock 40 -60 40 stone");
  ASSERT_TRUE(node.stop());

  const Audit audit = audit_store(storage);
  ASSERT_EQ(audit.problems.size(), damaged.size());
  for (std::size_t index = 0; index < damaged.size(); ++index) {
    EXPECT_EQ(storage.read(damaged[index]), before[index]);
    EXPECT_TRUE(audit.problems[index].starts_with(damaged[index])) << audit.problems[index];
  }
}

TEST(Saving, ListsAndTheTimeOfDaySurviveARestart) {
  TestStorage storage;
  {
    TestNode node(storage);
    node.gateway.disconnect(node.join("Alex"));
    node.run("ban alex");
    node.run("time set 6000");
  }
  TestNode node(storage);
  const ConnectionId alex = node.gateway.connect("Alex");
  node.cycle();
  EXPECT_EQ(node.gateway.client(alex).kicked, "multiplayer.disconnect.banned.reason");
  EXPECT_NE(node.run("time query time").find("600"), std::string::npos);
}

TEST(Saving, WorldNamesNeverReachAKey) {
  TestStorage storage;
  TestNode node(storage);
  for (const char* name : {"../up", "a/b", "..", "a.b", "Capital", "minecraft:"}) {
    node.refused(std::string("world create ") + name);
  }
  node.run("world create needle");
  node.run("execute in needle run summon pig");
  ASSERT_TRUE(node.stop());
  storage.scan("", [](std::string_view key, ByteSpan /*bytes*/) { EXPECT_EQ(key.find("needle"), std::string::npos); });
}

}  // namespace
}  // namespace orrery::testing
