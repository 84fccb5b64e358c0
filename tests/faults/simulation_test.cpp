// Drives the real actors of a server by itself through play and faults that a seed chooses.
#include "tests/faults/simulation.hpp"

#include <spdlog/spdlog.h>

#include "tests/faults/seeded_runner.hpp"

namespace orrery::testing {
namespace {

class LoneSimulation : public Simulation {
 public:
  explicit LoneSimulation(std::uint64_t seed) : Simulation(seed) {
    restart();
    furnish();
  }

  /// With the faults over, everyone must get back in, every command must be answered, and the server must stop.
  void heal_and_require_progress() {
    calm_down();
    ASSERT_TRUE(node->until([this] { return all_commands_are_answered(); }));
    node->cycle(30);
    for (std::size_t index = 0; index < player_names.size(); ++index) {
      reconnect_if_gone(index);
    }
    // A request may still meet a restart that the last fault caused.
    ASSERT_TRUE(node->until([this] { return players_shown() == player_names.size() && all_players_are_in_worlds(); }));
    ASSERT_TRUE(node->stop());
    expect_all_put_away();
  }

  void restart() {
    node.reset();
    begun_.clear();
    disk.fail_reads(false);
    node.emplace(disk, settings_, nullptr, std::make_unique<SeededRunner>(random_.next(), &stormy_));
    connections_ = {};
  }

  void crash(const std::string& actor) override { node->crash(actor); }

  std::optional<TestNode> node;

 private:
  TestNode* any_node() override { return &*node; }
  TestNode* node_of(ConnectionId /*connection*/) override { return &*node; }

  std::size_t players_shown() const {
    std::size_t players = 0;
    for (const WorldStatus& world : node->status().worlds()) {
      players += world.players;
    }
    return players;
  }
};

TEST(Simulation, NothingIsLostOrDoubledAndTheServerRecovers) {
  for_each_seed("1-24", [](std::uint64_t seed) {
    LoneSimulation simulation(seed);
    for (int cycle = 0; cycle < 250 && !HasFailure(); ++cycle) {
      Simulation::make_some(simulation, Simulation::moves());
      if (simulation.any(1000) < 8) {
        simulation.restart();
      }
      simulation.node->cycle();
    }
    simulation.heal_and_require_progress();
  });
}

TEST(Simulation, ASeedReplaysToTheSameCommits) {
  spdlog::set_level(spdlog::level::off);
  const auto commits_of = [](std::uint64_t seed) {
    LoneSimulation simulation(seed);
    const auto moves = Simulation::moves();
    for (int cycle = 0; cycle < 60; ++cycle) {
      moves[simulation.any(static_cast<int>(moves.size()))].make(simulation);
      simulation.node->cycle();
    }
    return simulation.writes();
  };
  EXPECT_TRUE(commits_of(5) == commits_of(5));
  EXPECT_FALSE(commits_of(5) == commits_of(6));
}

}  // namespace
}  // namespace orrery::testing
