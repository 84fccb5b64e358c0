// Single moments of a cluster's life, each set up by hand.
#include "actors/board.hpp"
#include "tests/faults/test_cluster.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/format/save_reader.hpp"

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

  void fail_calls(const std::string& name, Call failing, MemoryCluster::Failure how = MemoryCluster::Failure::before) {
    cluster.find(name)->store->fail_by([=](Call call) { return call == failing ? how : MemoryCluster::Failure::none; });
  }
  void mend_store(const std::string& name) { cluster.find(name)->store->fail_by(nullptr); }

  bool answered(const std::shared_ptr<const Pending>& pending) {
    return cluster.until([&] { return pending->done.load(); });
  }

  ConnectionId join_in_east(const std::string& node) {
    const ConnectionId connection = cluster[node].join("Alex");
    run("world tp Alex east");
    cluster.cycle(5);
    return connection;
  }

  /// Command blocks of the overworld then run it on every tick.
  void repeat_for_ever(const std::string& command) {
    run("forceload add 0 0");
    run("gamerule command_blocks_work true");
    for (int x = 0; x < 6; x += 2) {
      run(fmt::format("setblock {} -60 0 repeating_command_block{{auto:1b,Command:'{}'}}", x, command));
    }
  }

  bool is_deleted(LeaseId world) { return disk.read(keys::tombstone(static_cast<WorldId>(world))).has_value(); }

  bool delaying = false;
  AuditedDisk disk;
  TestCluster cluster{disk, test_settings({"east"}), 1, &delaying};
};

TEST_F(Cluster, AStreamOfCommandsDoesNotPutOffTheDeletionOfTheirWorld) {
  repeat_for_ever("execute in east run setblock 0 -60 0 stone");
  EXPECT_EQ(run("world delete east"), "Deleted world east");
}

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

TEST_F(Cluster, ADeadNodesWorldGoesOnElsewhereWithItsPlayersStillConnected) {
  const ConnectionId alex = join_in_east("c");
  cluster.kill("b");
  cluster.cycle(term * 5 / 3);
  const FakeClient client = cluster["c"].gateway.client(alex);
  EXPECT_FALSE(client.gone);
  EXPECT_EQ(client.worlds, (std::vector<std::string>{"overworld", "east", "east"}));
}

TEST_F(Cluster, WorldsStandStillWhileTheStoreIsDownAndLoseNothing) {
  run("execute in east run summon pig 3 -60 3");
  const auto holders = cluster.store.holders();
  for (auto& [name, process] : cluster.all()) {
    process.store->fail_all(MemoryCluster::Failure::before);
  }
  cluster.cycle(term);
  const auto tick = cluster["b"].world("east").tick;
  cluster.cycle(3 * term);
  EXPECT_EQ(cluster["b"].world("east").tick, tick);
  for (const char* name : {"a", "c", "b"}) {
    mend_store(name);
    cluster.cycle(term / 3);
  }
  EXPECT_EQ(cluster.store.holders().at(east), holders.at(east));
  EXPECT_EQ(cluster["a"].count("@e[type=pig]", "east"), 1);
}

TEST_F(Cluster, APlayerWhosePacketsALinkHasLostEntersTheWorldAgain) {
  const ConnectionId alex = join_in_east("c");
  cluster.network.partition(id("b"), id("c"));
  run("execute as Alex at @s run tp @s ~1 ~ ~");
  cluster.cycle(2);
  cluster.network.heal_all();
  EXPECT_TRUE(cluster.until([&] { return cluster["c"].gateway.client(alex).worlds.size() == 3; }));
}

TEST_F(Cluster, ATravellerWhoseNodeIsBackBeforeTheirLogoutHasEndedPlaysOn) {
  const ConnectionId alex = join_in_east("c");
  cluster["a"].begin("world tp Alex overworld");
  hold("b", "a");
  cluster.cycle(4);
  cluster.network.partition(id("a"), id("c"));
  cluster.cycle(2);
  cluster.network.heal_all();
  cluster.cycle(2);
  cluster.held_lanes.clear();
  cluster.cycle(term);
  FakeGateway& gateway = cluster["c"].gateway;
  gateway.act(alex, actions::Chat{"still here"});
  cluster.cycle(4);
  EXPECT_EQ(gateway.client(alex).worlds.back(), "overworld");
  EXPECT_EQ(gateway.times_heard("still here"), 1);
}

TEST_F(Cluster, APlayerWhoWasSaidToHaveLeftWithTheirNodeIsSaidToBeBack) {
  join_in_east("c");
  const FakeGateway& bystanders = cluster["b"].gateway;
  cluster.network.partition(id("a"), id("c"));
  ASSERT_TRUE(cluster.until([&] { return bystanders.times_heard("Alex left the game") == 1; }));
  cluster.network.heal_all();
  cluster.cycle(term);
  EXPECT_EQ(bystanders.times_heard("Alex joined the game"), 2);

  cluster.kill("a");
  cluster.cycle(3 * term);
  EXPECT_EQ(bystanders.times_heard("Alex joined the game"), 2) << "a new seat has nothing to take back";
}

TEST_F(Cluster, ATripIsAnsweredThoughTheNewsOfItsEndWasLost) {
  run("world migrate overworld a");
  cluster["c"].join("Alex");
  hold("b", "a");
  const auto trip = cluster["a"].begin("world tp Alex east");
  cluster.cycle(10);
  ASSERT_FALSE(trip->done);
  cluster.network.partition(id("a"), id("b"));
  cluster.network.heal_all();
  cluster.held_lanes.clear();
  ASSERT_TRUE(answered(trip));
  EXPECT_TRUE(trip->succeeded) << trip->text;
}

TEST_F(Cluster, ADrainMovesTheWorldsAndHandsThePlayersOn) {
  const ConnectionId alex = join_in_east("b");
  run("cluster drain b");
  EXPECT_NE(cluster.holder_of(east), "b");
  EXPECT_NE(cluster["b"].gateway.client(alex).sent_to.value_or("b"), "b");
}

TEST_F(Cluster, ANodeThatWasEvictedListsNoPlayersOfOneThatDiedMeanwhile) {
  cluster["b"].join("Alex");
  ASSERT_EQ(cluster["c"].gateway.guests().size(), 1U);
  cluster.find("c")->frozen = true;
  cluster.network.partition(id("a"), id("c"));
  cluster.kill("b");
  ASSERT_TRUE(cluster.until([&] { return cluster.store.census().members.size() == 1; }));
  cluster.find("c")->frozen = false;
  cluster.network.heal_all();
  cluster.cycle(term);
  EXPECT_TRUE(cluster["c"].status().ready());
  EXPECT_TRUE(cluster["c"].gateway.guests().empty());
}

TEST_F(Cluster, ACommitThatIsRepeatedDoesNotOverwriteAPlayerWhoHasLoggedInElsewhere) {
  const ConnectionId alex = join_in_east("c");
  run("execute in overworld run forceload add 0 0");
  run("world migrate overworld a");
  run("save-all flush");
  cluster.cycle(2);
  fail_calls("b", Call::commit, MemoryCluster::Failure::after);
  cluster["b"].crash("world/east");
  std::shared_ptr<const Pending> deletion;
  cluster.after_each_step = [&] {
    if (!deletion && read_player(disk, uuid_of("Alex")).value().owner == Owner::storage) {
      deletion = cluster["a"].begin("world delete east");
    }
  };
  cluster.cycle(term);
  cluster.after_each_step = nullptr;
  ASSERT_TRUE(deletion);
  cluster["a"].begin("save-all flush");
  cluster.cycle(term);
  mend_store("b");
  EXPECT_TRUE(cluster.until(
      [&] { return is_deleted(east) && cluster["c"].gateway.client(alex).worlds.back() == "overworld"; }));
}

TEST_F(Cluster, AWorldIsNotErasedBeforeItsCloneIsSaved) {
  run("execute in east run summon pig 3 -60 3");
  fail_calls("a", Call::commit);
  cluster["a"].begin("world clone east copy");
  cluster.cycle(5);
  cluster["a"].begin("world delete east");
  cluster.cycle(term);
  mend_store("a");
  ASSERT_TRUE(cluster.until([&] { return is_deleted(east) && cluster["a"].world("copy").name == "copy"; }));
  EXPECT_EQ(audit_store(disk).total(entity_kinds::pig), 1);
}

TEST_F(Cluster, AWorldWhoseCreationIsLostLeavesNoTraceForTheNextWithItsNumber) {
  const ConnectionId alex = join_in_east("c");
  fail_calls("a", Call::commit);
  cluster["a"].begin("world create lost flat 1");
  cluster.cycle();
  cluster["a"].begin("world tp Alex lost");
  cluster.cycle(5);
  cluster.kill("a");
  cluster.cycle(3 * term);
  cluster["c"].run("world create next flat 1");
  cluster["c"].run("world tp Alex next");
  cluster.cycle(2);
  EXPECT_EQ(cluster["c"].gateway.client(alex).worlds.back(), "next");
}

TEST_F(Cluster, ASeatThatStopsWhileItsLinksAreDownDoesNotStopTheOthers) {
  const ConnectionId alex = join_in_east("b");
  cluster.network.partition(id("a"), id("b"));
  cluster.network.partition(id("a"), id("c"));
  cluster.cycle();
  cluster.begin_to_stop("a");
  cluster.cycle();
  cluster.network.heal_all();
  const auto holder = cluster.store.holders().at(east);
  ASSERT_TRUE(cluster.until([&] { return cluster.find("a") == nullptr; }));
  cluster.cycle(term);
  EXPECT_EQ(cluster.store.holders()[east], holder);
  EXPECT_FALSE(cluster["b"].gateway.client(alex).gone);
  EXPECT_EQ(cluster["b"].gateway.client(alex).worlds, (std::vector<std::string>{"overworld", "east"}));
}

TEST_F(Cluster, TheLastNodePutsAwayThePlayersOfOneThatGoesDuringTheStop) {
  join_in_east("c");
  fail_calls("b", Call::commit);
  for (const char* name : {"a", "b", "c"}) {
    cluster.begin_to_stop(name);
  }
  cluster.cycle(5);
  cluster.kill("b");
  ASSERT_TRUE(cluster.until([&] { return cluster.all().empty(); }));
  EXPECT_EQ(read_player(disk, uuid_of("Alex")).value().owner, Owner::storage);
}

TEST_F(Cluster, AWorldThatWasStoppingLivesAgainUnderANewSeat) {
  join_in_east("b");
  // It cannot come to rest, since the player's logout is not saved.
  fail_calls("b", Call::commit);
  for (const char* name : {"a", "b", "c"}) {
    cluster.begin_to_stop(name);
  }
  cluster.cycle(5);
  cluster.kill("a");
  cluster.start("d");
  ASSERT_TRUE(cluster.until([&] { return cluster.holder_of(LeaseId::seat) == "d"; }));
  cluster["d"].join("Steve");
  cluster["d"].begin("world tp Steve east");
  cluster.cycle(5);
  mend_store("b");
  ASSERT_TRUE(cluster.until([&] { return cluster.holder_of(east) == "d"; }));
  cluster["d"].run("execute in east run summon pig 3 -50 3");
  EXPECT_TRUE(
      cluster.until([&] { return cluster["d"].count("@e[type=pig,x=3,y=-60,z=3,distance=..3]", "east") == 1; }));
}

TEST_F(Cluster, ALeaseThatWasTakenUnawaresIsGivenUpAfterTheSeatHasMoved) {
  fail_calls("c", Call::acquire, MemoryCluster::Failure::after);
  cluster["a"].begin("world migrate east c");
  ASSERT_TRUE(cluster.until([&] { return cluster.holder_of(east) == "c"; }));
  cluster.kill("a");
  cluster.cycle(2 * term);
  mend_store("c");
  cluster.cycle(term);
  cluster["b"].run("execute in east run summon pig 3 -60 3");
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
