#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <boost/json/parse.hpp>
#include <gtest/gtest.h>

#include "actors/board.hpp"
#include "actors/world/profiler.hpp"
#include "net/admin/routes.hpp"
#include "runtime/telemetry/overview.hpp"
#include "tests/actors/support/test_node.hpp"

namespace orrery::testing {
namespace {

constexpr Nanoseconds microsecond = millisecond / 1000;

/// Runs a profiler over made-up ticks.
class Profiled : public ::testing::Test {
 protected:
  void unit(std::string_view kind, ChunkPos chunk, Nanoseconds takes) {
    const bool picked = profiler_.picks_unit();
    if (picked) {
      ++picks_;
      profiler_.pick_began("entity", {kind, chunk});
    }
    clock_.pass(takes);
    if (picked) {
      profiler_.pick_ended();
    }
  }

  void ticks(int count, const auto& work) {
    for (int tick = 0; tick < count; ++tick) {
      TickTiming timing{clock_.now()};
      profiler_.phase_began(Phase::entities);
      work(tick);
      const Nanoseconds took = timing.phases[static_cast<std::size_t>(Phase::entities)] = clock_.now() - timing.began;
      profiler_.phase_ended(took);
      profiler_.tick_ended(timing, meter_);
      meter_.tick_ended(timing, {});
      clock_.pass(second / ticks_per_second - took);
    }
  }

  TickCosts costs() const { return meter_.detail(clock_.now()).costs; }

  ManualClock clock_;
  actors::Profiler profiler_{clock_};
  WorldMeter meter_{{}};
  int picks_ = 0;
};

TEST_F(Profiled, FewPicksTellTimeFromNumbers) {
  const auto work = [this](int /*tick*/) {
    for (int index = 0; index < 2'000; ++index) {
      // In step with any even stride.
      const bool dear = index % 20 == 0;
      unit(dear ? "villager" : "cow", dear ? ChunkPos{3, -4} : ChunkPos{}, dear ? 76 * microsecond : microsecond);
    }
  };
  ticks(20, work);
  picks_ = 0;
  ticks(100, work);

  const TickCosts found = costs();
  EXPECT_NEAR(found.tick_ms, 9.5, 0.001);
  EXPECT_EQ(found.kinds.at(0).work.kind, "villager");
  EXPECT_NEAR(found.kinds.at(0).ms, 7.6, 1);
  EXPECT_EQ(found.chunks.at(0).at, (ChunkPlace{3, -4}));
  EXPECT_NEAR(found.chunks.at(1).ms, 1.9, 0.5);
  // Of 200,000 units: one for each 0.1 ms.
  EXPECT_NEAR(picks_, 9'500, 100);
}

TEST_F(Profiled, AGuardsTimeIsItsPluginsAndNotThatOfTheUnitAroundIt) {
  ticks(100, [this](int /*tick*/) {
    ASSERT_TRUE(profiler_.picks_unit());
    profiler_.pick_began("entity", {"cow"});
    clock_.pass(millisecond);
    profiler_.plugin_began();
    clock_.pass(3 * millisecond);
    profiler_.plugin_ended("lobby");
    profiler_.pick_ended();
  });
  EXPECT_EQ(costs().kinds.at(0).work.kind, "lobby");
  EXPECT_NEAR(costs().kinds.at(0).ms, 3, 0.001);
  EXPECT_NEAR(costs().kinds.at(1).ms, 1, 0.001);
  EXPECT_EQ(profiler_.take_plugin_times().at("lobby"), 300 * millisecond);
}

TEST_F(Profiled, RhythmicWorkIsNotMissedAndIsForgottenOnceItEnds) {
  ticks(120, [this](int tick) {
    for (int index = 0; index < 1'000 && tick % 8 == 3; ++index) {
      unit("hopper", {}, 8 * microsecond);
    }
  });
  EXPECT_EQ(costs().kinds.at(0).work.kind, "hopper");
  EXPECT_NEAR(costs().kinds.at(0).ms, 1, 0.1);

  ticks(100, [this](int /*tick*/) { clock_.pass(millisecond); });
  ASSERT_EQ(costs().kinds.size(), 1);
  EXPECT_EQ(costs().kinds[0].work.unit, rest_of_phase);
  EXPECT_TRUE(costs().chunks.empty());
}

/// Makes each service of a block entity take time, and counts the ticks.
class SlowServices : public actors::TickWitness {
 public:
  SlowServices(TestNode* const& node, int& ticks) : node_(node), ticks_(ticks) {}

  void unit_began(const char* kind, std::uint64_t /*subject*/) override {
    if (std::string_view(kind) == "service") {
      node_->clock.pass(millisecond);
    }
  }
  void tick_ended(const World& /*world*/) override { ++ticks_; }

 private:
  TestNode* const& node_;
  int& ticks_;
};

class Watched : public ::testing::Test {
 protected:
  void in_arena(const std::string& command) { node_.run("execute in arena run " + command); }

  net::AdminResponse get(const std::string& target) {
    net::AdminResponse response = net::route({"GET", target}, node_.status());
    if (response.awaited) {
      node_.cycle();
      return response.awaited().value_or(response);
    }
    return response;
  }

  boost::json::value api(const std::string& path) { return boost::json::parse(get("/api/" + path).body); }

  TestStorage storage_;
  TestNode* self_ = &node_;
  int ticks_ = 0;
  TestNode node_{storage_, test_settings({"arena"}),
                 [this](const WorldInfo& /*world*/) { return std::make_unique<SlowServices>(self_, ticks_); }};
};

TEST_F(Watched, LagNamesTheWorldPhaseChunkAndKind) {
  EXPECT_TRUE(node_.run("lag arena").starts_with("arena is asleep"));
  in_arena("forceload add 40 -20");
  in_arena("setblock 40 -60 -20 hopper");
  in_arena("setblock 40 -61 -20 chest");
  in_arena("summon item 40.5 -59 -19.5 {Item:{id:stone,count:64}}");
  node_.cycle(60);

  const std::string reply = node_.run("lag");
  for (const char* part :
       {"the costliest is arena", "Phase services:", "Chunk 2 -2 (around x 40, z -24)", "Kind hopper (service)"}) {
    EXPECT_NE(reply.find(part), std::string::npos) << reply;
  }
  const boost::json::value costs = api("overview").at_pointer("/costliest/costs");
  EXPECT_EQ(costs.at_pointer("/chunks/0/x"), 2);
  EXPECT_EQ(costs.at_pointer("/kinds/0/kind"), "hopper");
  EXPECT_EQ(api("worlds/arena").at_pointer("/backlog/services/used"), 1);
  EXPECT_TRUE(node_.run("tps arena").starts_with("arena: "));
  EXPECT_NE(node_.refused("lag nowhere").find("nowhere"), std::string::npos);
}

TEST_F(Watched, LookingDoesNotWakeAWorld) {
  ASSERT_TRUE(node_.until([this] { return node_.asleep("arena"); }));
  ticks_ = 0;
  EXPECT_EQ(get("/api/worlds/arena/contents").status, 409);
  EXPECT_EQ(get("/api/worlds/nowhere/contents").status, 404);
  EXPECT_EQ(api("worlds/arena").at("state"), "asleep");
  node_.run("lag arena");
  node_.cycle(3);
  EXPECT_TRUE(node_.asleep("arena"));
  EXPECT_EQ(ticks_, 0);
}

TEST_F(Watched, ADeletedWorldIsGoneButItsCountsStay) {
  in_arena("forceload add 0 0");
  node_.cycle(5);
  const auto world_messages = [this] {
    const std::vector<ActorTotals> kinds = node_.status().actor_totals();
    return std::ranges::find(kinds, "world", &ActorTotals::kind)->handled;
  };
  const std::uint64_t before = world_messages();
  node_.run("world delete arena");
  EXPECT_EQ(get("/api/worlds/arena").status, 404);
  EXPECT_GT(world_messages(), before);
  node_.run("world create arena void");
  EXPECT_EQ(get("/api/worlds/arena").status, 200);
}

TEST(Looking, ChangesNoDigest) {
  const auto digests_of = [](bool looks) {
    TestStorage storage;
    TestNode node(storage);
    for (const char* command : {"forceload add 0 0", "summon cow 3 -58 3", "setblock 5 -58 5 water"}) {
      node.run(command);
    }
    std::vector<std::uint64_t> digests;
    digests.reserve(30);
    for (int tick = 0; tick < 30; ++tick) {
      const char* part = tick % 2 == 0 ? "map" : "chunk";
      const std::string target = looks ? std::string("/api/worlds/overworld/") + part + "?x=0&z=0&radius=0" : "/";
      const net::AdminResponse response = net::route({"GET", target}, node.status());
      node.cycle();
      EXPECT_EQ(looks ? response.awaited().value_or(response).status : response.status, 200);
      digests.push_back(node.world("overworld").digest);
    }
    return digests;
  };
  EXPECT_EQ(digests_of(true), digests_of(false));
}

TEST(Metrics, AreAsFewForTenThousandWorldsAsForTen) {
  TestStorage storage;
  const auto runner = caf_runner(1, storage);
  const ManualClock clock;
  actors::Board board(runner->system(), clock);
  const auto metrics_with = [&board](std::uint32_t first, std::uint32_t end) {
    for (std::uint32_t number = first; number < end; ++number) {
      const auto world = static_cast<WorldId>(number + 1);
      board.add(world, {.name = "island_" + std::to_string(number)})->tick_ended({0, {number}}, {});
      board.set_state(world, number < 1'000 ? WorldState::awake : WorldState::asleep);
    }
    return net::route({"GET", "/metrics"}, board).body;
  };
  const std::string few = metrics_with(0, 10);
  const std::string many = metrics_with(10, 10'000);
  EXPECT_EQ(std::ranges::count(many, '\n'), std::ranges::count(few, '\n'));
  EXPECT_NE(many.find("orrery_worlds{state=\"asleep\"} 9000\n"), std::string::npos);
  EXPECT_NE(many.find("orrery_world_tps{world=\"island_999\"}"), std::string::npos);
}

TEST(Verdict, TellsOneSlowWorldFromManyAndFromABusyMachine) {
  const auto verdict = [](const std::vector<double>& ticks_ms, double tps) {
    Overview overview;
    for (const double tick_ms : ticks_ms) {
      overview.add(overview.costliest.emplace_back(WorldStatus{.name = "a", .tps = tps, .tick_mean_ms = tick_ms}));
    }
    return verdict_on(overview);
  };
  EXPECT_EQ(verdict({}, 20), "No world is ticking");
  EXPECT_EQ(verdict({40, 1}, 19.9), "Every world keeps up; the costliest is a, at 40.00 ms a tick");
  EXPECT_EQ(verdict({99, 1}, 10), "Down to 10.0 TPS: a takes 99.0 ms a tick, 99% of the time of all worlds");
  EXPECT_EQ(verdict(std::vector<double>(50, 2), 10),
            "Down to 10.0 TPS: no one world stands out, but together they take 100.0 ms a tick");
  EXPECT_TRUE(verdict({1}, 10).starts_with("Down to 10.0 TPS, but ticks are short"));
}

}  // namespace
}  // namespace orrery::testing
