// Single moments of a cluster's life, each set up by hand.
#include "actors/board.hpp"
#include "tests/faults/test_cluster.hpp"

namespace orrery::testing {
namespace {

/// Node a has the seat, and b keeps the world `east` awake.
class Cluster : public ::testing::Test {
 protected:
  using Call = MemoryCluster::Call;
  static constexpr LeaseId east{4};
  static constexpr int term = TestCluster::cycles_per_term;
  static constexpr int until_released = 10'000;

  void SetUp() override {
    for (const char* name : {"a", "b", "c"}) {
      cluster.start(name);
      ASSERT_TRUE(cluster.until([&] { return cluster[name].status().ready(); }));
    }
    run("world migrate east b");
    run("execute in east run forceload add 0 0");
    run("save-all flush");
    ASSERT_EQ(cluster.holder_of(east), "b");
  }

  std::string run(const std::string& command) { return cluster["a"].run(command); }
  NodeId id(const std::string& name) { return cluster.find(name)->self.node; }
  void hold(const std::string& from, const std::string& to) { cluster.held_lanes[{id(from), id(to)}] = until_released; }

  void fail_calls(const std::string& name, Call failing) {
    cluster.find(name)->store->fail_by(
        [failing](Call call) { return call == failing ? MemoryCluster::Failure::before : MemoryCluster::Failure::none; });
  }
  void mend_store(const std::string& name) { cluster.find(name)->store->fail_by(nullptr); }

  bool answered(const std::shared_ptr<const Pending>& pending) {
    return cluster.until([&] { return pending->done.load(); });
  }

  bool delaying = false;
  AuditedDisk disk;
  TestCluster cluster{disk, test_settings({"east"}), 1, &delaying};
};

TEST_F(Cluster, AnOwnerFrozenPastItsLeaseHasItsWritesRefusedAndLetsGo) {
  TestCluster::Process& owner = *cluster.find("b");
  run("execute in east run summon pig 3 -60 3");
  cluster.after_each_step = [&] { owner.frozen = owner.frozen || owner.node->actor("autosave-writer").mailbox > 0; };
  cluster["a"].begin("save-all flush");
  ASSERT_TRUE(cluster.until([&] { return cluster.holder_of(east) != "b" && !cluster.holder_of(east).empty(); }));
  const std::string heir = cluster.holder_of(east);
  cluster.after_each_step = nullptr;

  int commits_tried = 0;
  owner.store->fail_by([&](Call call) {
    commits_tried += call == Call::commit ? 1 : 0;
    return MemoryCluster::Failure::none;
  });
  owner.frozen = false;
  cluster.cycle(term);
  EXPECT_GT(commits_tried, 0);
  EXPECT_EQ(audit_store(disk).total(entity_kinds::pig), 0);
  EXPECT_EQ(owner.node->actor("world/east").name, "");
  EXPECT_EQ(cluster.holder_of(east), heir);
  EXPECT_TRUE(owner.node->status().ready());
}

TEST_F(Cluster, ASecondNodeUnderARunningNodesNameIsRefusedWithTheReason) {
  const auto refusal = cluster.start("b");
  ASSERT_TRUE(refusal);
  EXPECT_NE(refusal->message.find("named b"), std::string::npos) << refusal->message;
  cluster.cycle(2 * term);
  EXPECT_EQ(cluster.holder_of(east), "b");
}

TEST_F(Cluster, AMoveWhoseCourierCrashesIsGivenUp) {
  hold("b", "c");
  const auto move = cluster["a"].begin("world migrate east c");
  cluster.cycle(4);
  cluster["b"].crash("courier");
  cluster.held_lanes.clear();
  ASSERT_TRUE(answered(move));
  run("world migrate east c");
  EXPECT_EQ(cluster.holder_of(east), "c");
}

TEST_F(Cluster, AWorldThatCrashesWhileItsLeaseIsGivenUpDoesNotRestartWithoutIt) {
  fail_calls("b", Call::release);
  const auto move = cluster["a"].begin("world migrate east c");
  cluster.cycle(10);
  cluster["b"].crash("world/east");
  cluster.cycle();
  mend_store("b");
  ASSERT_TRUE(answered(move));
  cluster.cycle(term);
  EXPECT_EQ(cluster.holder_of(east), "c");
}

TEST_F(Cluster, ACrashJustBeforeSleepIsNotTakenForOneOfTheNextWaking) {
  run("execute in east run forceload remove all");
  hold("a", "b");
  ASSERT_TRUE(cluster.until([&] { return run("cluster list").find("b: serving, 0 world") != std::string::npos; }));
  hold("b", "a");
  cluster["b"].crash("world/east");
  run("world migrate east b");
  const auto command = cluster["a"].begin("execute in east run summon pig 3 -60 3");
  cluster.cycle(2);
  cluster.held_lanes.clear();
  ASSERT_TRUE(answered(command));
  EXPECT_TRUE(command->succeeded) << command->text;
  run("execute in east run summon pig 3 -60 3");
}

TEST_F(Cluster, AWorldThatCrashesJustBeforeItIsErasedIsStillDeleted) {
  const auto deletion = cluster["a"].begin("world delete east");
  cluster.after_each_step = [&] {
    if (cluster["b"].actor("world/east").mailbox > 0) {
      hold("a", "b");
    }
  };
  cluster.cycle(term);
  cluster.after_each_step = nullptr;
  cluster["b"].crash("world/east");
  cluster.cycle();
  cluster.held_lanes.clear();
  ASSERT_TRUE(answered(deletion));
  EXPECT_TRUE(deletion->succeeded) << deletion->text;
}

TEST_F(Cluster, ACrashInTheMiddleOfAPostLeavesNoGapInTheSession) {
  for (const std::string name : {"a", "b"}) {
    run("world migrate overworld " + name);
    // The second has the player's listing, and their login follows it.
    cluster[name].gateway.throw_at_post(2);
    cluster[name].join("Guest_" + name);
    EXPECT_EQ(cluster[name].actor("directory").restarts, 1U);
  }
}

TEST_F(Cluster, ASummonsThatComesBeforeTheNodeKnowsItsTenureIsAnsweredOnceItDoes) {
  cluster.find("c")->store->fail_all(MemoryCluster::Failure::before);
  ASSERT_TRUE(cluster.until([&] { return cluster.store.census().members.size() == 2; }));
  // One renewal tells it of its eviction. It joins again, and then hears no more.
  cluster.find("c")->store->fail_by([renewals = 0](Call call) mutable {
    return call == Call::renew && ++renewals > 1 ? MemoryCluster::Failure::before : MemoryCluster::Failure::none;
  });
  ASSERT_TRUE(cluster.until([&] { return run("cluster list").find("c: out of reach") != std::string::npos; }));
  cluster.cycle(3);
  mend_store("c");
  cluster.cycle(5);
  EXPECT_TRUE(cluster["c"].status().ready());
}

TEST_F(Cluster, ANodeThatResignsDoesNotWaitForAWorldThatItIsStillReading) {
  fail_calls("b", Call::read);
  cluster["b"].crash("world/east");
  cluster.network.partition(id("a"), id("b"));
  cluster.cycle(2 * term + term / 2);
  EXPECT_NE(cluster.holder_of(east), "b");
}

TEST_F(Cluster, CommandsThatAreOpenWhenTheSeatGoesAreAnswered) {
  fail_calls("b", Call::read);
  cluster["b"].crash("world/east");
  cluster.cycle(2);
  const auto own = cluster["a"].begin("execute in east run summon pig 3 -60 3");
  const auto other = cluster["c"].begin("execute in east run summon pig 3 -60 3");
  cluster.cycle(2);
  ASSERT_FALSE(own->done || other->done);
  cluster.find("a")->store->fail_all(MemoryCluster::Failure::before);
  ASSERT_TRUE(answered(other));
  mend_store("a");
  ASSERT_TRUE(answered(own));
  EXPECT_NE(own->text.find("may or may not have run"), std::string::npos) << own->text;
}

TEST(Board, ANameThatIsUsedAgainStaysWithTheNewWorldInTelemetry) {
  SeededRunner runner(1, nullptr);
  ManualClock clock;
  actors::Board board(runner.system(), clock);
  board.add(WorldId{1}, {.name = "arena"});
  board.add(WorldId{2}, {.name = "arena"});
  board.remove(WorldId{1});
  EXPECT_TRUE(board.detail("arena"));
  board.remove(WorldId{2});
  EXPECT_FALSE(board.detail("arena"));
}

}  // namespace
}  // namespace orrery::testing
