#include <algorithm>
#include <map>
#include <mutex>
#include <thread>

#include <gtest/gtest.h>

#include "tests/actors/support/test_node.hpp"
#include "worlds/store/digest.hpp"
#include "worlds/store/view.hpp"
#include "worlds/tick/world.hpp"

namespace orrery::testing {
namespace {

using actors::TickMode;

struct SeenTick {
  std::string world;
  std::vector<Phase> phases;
  std::vector<std::uint64_t> entities;
  /// Places in the node's one sequence of beginnings and ends.
  int began = 0;
  int ended = 0;
};

struct Journal {
  std::mutex mutex;
  std::atomic<int> moments = 0;
  std::vector<SeenTick> ticks;
  std::map<std::string, std::vector<Digest>> digests;
  int digests_from_scratch_that_differ = 0;
};

class Diarist : public actors::TickWitness {
 public:
  Diarist(Journal& journal, std::string world) : journal_(journal), world_(std::move(world)) {}

  void phase_began(Phase phase) override {
    if (tick_.phases.empty()) {
      tick_ = {.world = world_, .began = ++journal_.moments};
      // Gives another worker the chance to start a tick that it should not.
      std::this_thread::sleep_for(std::chrono::microseconds(100));
    }
    tick_.phases.push_back(phase);
  }

  void unit_began(const char* kind, std::uint64_t subject) override {
    if (std::string_view(kind) == "entity") {
      tick_.entities.push_back(subject);
    }
  }

  void tick_ended(const World& world) override {
    const bool same = world.digest_from_scratch() == world.digest();
    tick_.ended = ++journal_.moments;
    const std::lock_guard lock(journal_.mutex);
    journal_.ticks.push_back(std::exchange(tick_, {}));
    journal_.digests[world_].push_back(world.digest());
    journal_.digests_from_scratch_that_differ += same ? 0 : 1;
  }

 private:
  Journal& journal_;
  std::string world_;
  SeenTick tick_;
};

TestNode::WitnessFor writing_in(Journal& journal) {
  return [&journal](const WorldInfo& world) { return std::make_unique<Diarist>(journal, world.name); };
}

actors::ServerSettings settings_with(TickMode mode, int workers) {
  actors::ServerSettings settings = test_settings();
  settings.tick_mode = mode;
  settings.workers = workers;
  return settings;
}

TEST(Coordinator, TicksWorldsOneAtATimeInOrderOfCreationAndPhasesAndEntitiesInTheirOrder) {
  Journal journal;
  TestStorage storage;
  TestNode node(storage, settings_with(TickMode::sequential, 8), writing_in(journal));
  // Neither the alphabet nor the order of waking is the order of creation.
  const std::vector<std::string> created{"overworld", "zulu", "alpha", "mike"};
  for (const char* name : {"zulu", "alpha", "mike"}) {
    node.run(std::string("world create ") + name + " flat");
  }
  for (const char* name : {"mike", "overworld", "alpha", "zulu"}) {
    // The later pigs stand in chunks that sort first.
    for (const char* x : {"40", "-40", "20", "-20", "0"}) {
      node.begin(std::string("execute in ") + name + " run summon pig " + x + " -60 0 {NoAI:1}");
    }
  }
  node.run("list");
  node.cycle(2);
  journal.ticks.clear();
  node.cycle(20);

  ASSERT_EQ(journal.ticks.size(), 20 * created.size());
  for (std::size_t index = 0; index < journal.ticks.size(); ++index) {
    const SeenTick& tick = journal.ticks[index];
    EXPECT_EQ(tick.world, created[index % created.size()]);
    EXPECT_EQ(tick.ended, tick.began + 1) << "another tick began or ended inside this one";
    EXPECT_EQ(tick.phases, (std::vector{Phase::input, Phase::systems, Phase::services, Phase::entities,
                                        Phase::population, Phase::close}));
    EXPECT_EQ(tick.entities, (std::vector<std::uint64_t>{1, 2, 3, 4, 5}));
  }
}

/// Each waits in its first tick together until the other has begun too.
class Meeting : public actors::TickWitness {
 public:
  Meeting(std::atomic<bool>& armed, std::atomic<int>& inside, std::atomic<int>& met)
      : armed_(armed), inside_(inside), met_(met) {}

  void tick_ended(const World& /*world*/) override {
    if (!armed_) {
      return;
    }
    ++inside_;
    for (int waits = 0; inside_ < 2 && waits < 20'000; ++waits) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    met_ += inside_ == 2 ? 1 : 0;
  }

 private:
  std::atomic<bool>& armed_;
  std::atomic<int>& inside_;
  std::atomic<int>& met_;
};

TEST(Coordinator, TicksWorldsAtOnceInParallel) {
  std::atomic<bool> armed = false;
  std::atomic<int> inside = 0;
  std::atomic<int> met = 0;
  TestStorage storage;
  TestNode node(storage, settings_with(TickMode::parallel, 4),
                [&](const WorldInfo& /*world*/) { return std::make_unique<Meeting>(armed, inside, met); });
  node.run("summon pig");
  node.run("execute in the_end run summon pig");
  armed = true;
  node.cycle();
  EXPECT_EQ(met, 2);
}

/// Every outside input comes on a fixed cycle, and every I/O result on the cycle after its request.
void play_travels(TestNode& node) {
  const std::map<int, std::vector<std::string>> script{
      {0, {"world create east flat 7", "world create west void 8"}},
      {8,
       {"give Alex diamond 40", "give Steve chest 2", "fill 4 -60 4 12 -55 12 stone hollow", "setblock 8 -58 8 torch"}},
      {14, {"summon pig 1 -60 1", "summon pig 2 -60 2", "execute in east run summon pig 3 -60 3"}},
      {20, {"world tp Alex east", "world tp Steve west", "execute in the_nether run tp @e[type=pig] 0 10 0"}},
      {34,
       {"world tp Alex west", "world tp Steve east",
        "execute in east run tp @e[type=pig,limit=2,sort=random] 5 -60 5"}},
      {48, {"world tp @a overworld", "execute in overworld run tp @e[type=pig] 30 -60 30"}},
      {62, {"world tp Steve west", "world delete west"}},
      {80, {"tp Alex 500 -60 500", "time set noon", "save-all flush"}},
  };
  const ConnectionId alex = node.gateway.connect("Alex");
  node.cycle();
  const ConnectionId steve = node.gateway.connect("Steve");
  std::vector<std::shared_ptr<const Pending>> replies;
  for (int cycle = 0; cycle < 320; ++cycle) {
    if (const auto due = script.find(cycle); due != script.end()) {
      for (const std::string& command : due->second) {
        replies.push_back(node.begin(command));
      }
    }
    if (cycle % 9 == 0) {
      node.gateway.act(alex, actions::DropHeld{});
    }
    if (cycle == 110) {
      node.gateway.disconnect(steve);
    }
    node.cycle();
  }
  for (const auto& reply : replies) {
    EXPECT_TRUE(reply->done && reply->succeeded) << reply->text;
  }
  EXPECT_EQ(node.gateway.client(alex).worlds, (std::vector<std::string>{"overworld", "east", "west", "overworld"}));
}

std::map<std::string, std::vector<Digest>> digests_of_travels(TickMode mode, int workers) {
  Journal journal;
  TestStorage storage;
  TestNode node(storage, settings_with(mode, workers), writing_in(journal));
  play_travels(node);
  EXPECT_EQ(journal.digests_from_scratch_that_differ, 0);
  return journal.digests;
}

TEST(Determinism, DigestsAreTheSameInBothModesWithAnyNumberOfWorkers) {
  const auto expected = digests_of_travels(TickMode::sequential, 1);
  ASSERT_EQ(expected.size(), 4U);
  ASSERT_GT(expected.at("overworld").size(), 250U);
  EXPECT_NE(expected.at("overworld")[100], expected.at("overworld")[101]);
  for (const TickMode mode : {TickMode::sequential, TickMode::parallel}) {
    for (const int workers : {1, 2, 8}) {
      EXPECT_TRUE(digests_of_travels(mode, workers) == expected)
          << (mode == TickMode::parallel ? "parallel" : "sequential") << " with " << workers << " workers";
    }
  }
}

}  // namespace
}  // namespace orrery::testing
