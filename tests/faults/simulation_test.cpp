// Drives the real actors through play and faults that a seed chooses. SIMULATION_SEEDS=FIRST-LAST picks the seeds, and
// a single one is replayed with its log. A new feature joins with a line in `moves`.
#include <cstdlib>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "tests/faults/audited_disk.hpp"
#include "tests/faults/seeded_runner.hpp"

namespace orrery::testing {
namespace {

constexpr int stormy_cycles = 250;
constexpr std::array player_names{"Alex", "Steve", "Zuri"};
constexpr std::array world_names{"overworld", "east", "west", "arena"};
constexpr std::array actor_names{"coordinator", "directory",    "autosave",    "autosave-writer",
                                 "chunk-load",  "chunk-unload", "shared-state"};

class Simulation {
 public:
  explicit Simulation(std::uint64_t seed) : random_(seed), settings_(test_settings({"east", "west"})) {
    settings_.tick_mode = static_cast<actors::TickMode>(seed % 3);
    settings_.rules.save_interval_ticks = random_.between(1, 40);
    settings_.worlds["west"].group = seed % 2 == 0 ? "main" : "other";
    restart();
  }

  void furnish() {
    node->run("world create arena flat 1");
    for (std::size_t index = 0; index < player_names.size(); ++index) {
      connections_[index] = node->join(player_names[index]);
      node->begin(fmt::format("give {} diamond 100", player_names[index]));
    }
    for (const char* world : world_names) {
      node->begin(fmt::format("execute in {} run setblock 2 -60 0 chest", world));
      node->begin(fmt::format("execute in {} run summon pig 3 -60 3", world));
    }
    node->run("save-all flush");
    disk.start_counting();
    ASSERT_EQ(disk.counted(), (Census{300, 4, 3}));
    stormy_ = true;
  }

  /// With the faults over, everyone must get back in, every command must be answered, and the server must stop.
  void heal_and_require_progress() {
    stormy_ = false;
    disk.fail_all_commits(false);
    disk.fail_reads(false);
    ASSERT_TRUE(node->until(
        [this] { return std::all_of(begun_.begin(), begun_.end(), [](auto& each) { return each->done.load(); }); }));
    node->cycle(30);
    for (std::size_t index = 0; index < player_names.size(); ++index) {
      reconnect_if_gone(index);
    }
    // A request may still meet a restart that the last fault caused.
    ASSERT_TRUE(node->until([this] { return all_players_are_in_worlds(); }));
    ASSERT_TRUE(node->stop());
    EXPECT_EQ(disk.audit().travellers, 0U);
    EXPECT_EQ(disk.audit().holdings.at(WorldId::none).entities.at(entity_kinds::player), 3);
  }

  void restart() {
    node.reset();
    begun_.clear();
    disk.fail_reads(false);
    node.emplace(disk, settings_, nullptr, std::make_unique<SeededRunner>(random_.next(), &stormy_));
    connections_ = {};
  }

  void command(const std::string& line) { begun_.push_back(node->begin(line)); }

  void act(Action action) {
    if (const ConnectionId connection = connections_[any(3)]; connection != ConnectionId::none) {
      node->gateway.act(connection, std::move(action));
    }
  }

  void click() {
    if (const ConnectionId connection = connections_[any(3)]; connection != ConnectionId::none) {
      const int window = node->gateway.client(connection).window;
      const int hotbar = window == 0 ? slots::first_hotbar : 54;
      node->gateway.act(connection, actions::Click{.window = window,
                                                   .slot = any(2) + (any(2) == 0 ? hotbar : 0),
                                                   .button = any(2),
                                                   .mode = static_cast<actions::Click::Mode>(any(2))});
    }
  }

  void reconnect_if_gone(std::size_t index) {
    if (connections_[index] != ConnectionId::none) {
      const FakeClient client = node->gateway.client(connections_[index]);
      if (!client.gone) {
        return;
      }
      // No crash of an actor may cost a connection. Only the player's own failures do.
      EXPECT_TRUE(!client.kicked || client.kicked->starts_with("The server failed while handling your player"))
          << *client.kicked;
    }
    connections_[index] = node->gateway.connect(player_names[index]);
  }

  void log_in_again() {
    const int index = any(3);
    connections_[index] = node->gateway.connect(player_names[index]);
  }

  void disconnect() {
    if (const ConnectionId connection = connections_[any(3)]; connection != ConnectionId::none) {
      node->gateway.disconnect(connection);
    }
  }

  int any(int below) { return random_.below(below); }
  const char* any_of(const auto& names) { return names[any(static_cast<int>(names.size()))]; }
  const char* player() { return any_of(player_names); }
  const char* world() { return any_of(world_names); }

  AuditedDisk disk;
  std::optional<TestNode> node;

 private:
  bool all_players_are_in_worlds() {
    std::size_t players = 0;
    for (const WorldStatus& world : node->status().worlds()) {
      players += world.players;
    }
    return players == player_names.size() && node->count("@a[distance=0..]") + node->count("@a[distance=0..]", "east") +
                                                     node->count("@a[distance=0..]", "west") +
                                                     node->count("@a[distance=0..]", "arena") ==
                                                 3;
  }

  Random random_;
  actors::ServerSettings settings_;
  bool stormy_ = false;
  std::array<ConnectionId, player_names.size()> connections_{};
  std::vector<std::shared_ptr<const Pending>> begun_;
};

struct Move {
  /// In a thousand cycles.
  int frequency;
  void (*make)(Simulation&);
};

// clang-format off
constexpr std::array moves{
  // Play.
  Move{150, [](Simulation& s) { s.command(fmt::format("world tp {} {}", s.player(), s.world())); }},
  Move{ 60, [](Simulation& s) { s.command(fmt::format("execute in {} run tp @e[type=!player,limit=2,sort=random] {} -60 1", s.world(), s.any(2) * 300)); }},
  Move{150, [](Simulation& s) { s.act(actions::UseOnBlock{.at = {2, -60, 0}}); }},
  Move{400, [](Simulation& s) { s.click(); }},
  Move{ 80, [](Simulation& s) { s.act(actions::DropHeld{}); }},
  Move{ 10, [](Simulation& s) { s.command(fmt::format("kill {}", s.player())); }},
  Move{100, [](Simulation& s) { s.act(actions::Respawn{}); }},
  Move{300, [](Simulation& s) { s.reconnect_if_gone(s.any(3)); }},
  Move{ 20, [](Simulation& s) { s.disconnect(); }},
  Move{ 10, [](Simulation& s) { s.log_in_again(); }},
  Move{ 12, [](Simulation& s) { s.command("world delete arena"); }},
  Move{ 10, [](Simulation& s) { s.command("world create arena flat 1"); }},
  Move{ 25, [](Simulation& s) { s.command(fmt::format("world clone {} arena", s.any_of(std::array{"overworld", "east"}))); }},
  Move{ 10, [](Simulation& s) { s.command("save-all flush"); }},
  Move{ 10, [](Simulation& s) { s.command("time add 1"); }},
  // Faults.
  Move{  8, [](Simulation& s) { s.restart(); }},
  Move{ 40, [](Simulation& s) { s.node->crash(fmt::format("world/{}", s.world())); }},
  Move{ 10, [](Simulation& s) { s.node->crash(fmt::format("replication/{}", s.world())); }},
  Move{ 30, [](Simulation& s) { s.node->crash(s.any_of(actor_names)); }},
  Move{ 20, [](Simulation& s) { s.command(fmt::format("fault throw entity @e[limit=2,sort=random] {}", s.any(5))); }},
  Move{ 20, [](Simulation& s) { s.command(fmt::format("fault throw phase {} {} {}", s.world(), s.any_of(std::array{"input", "systems", "entities", "close"}), s.any(4))); }},
  Move{ 20, [](Simulation& s) { s.disk.fail_next_commits(s.any(3)); }},
  Move{ 10, [](Simulation& s) { s.disk.lose_next_answer = true; }},
  Move{  5, [](Simulation& s) { s.disk.fail_reads(); }},
  Move{200, [](Simulation& s) { s.disk.fail_reads(false); }},
};
// clang-format on

void simulate(std::uint64_t seed) {
  SCOPED_TRACE(fmt::format("replay with SIMULATION_SEEDS={0}-{0}", seed));
  Simulation simulation(seed);
  simulation.furnish();
  for (int cycle = 0; cycle < stormy_cycles && !::testing::Test::HasFailure(); ++cycle) {
    for (const Move& move : moves) {
      if (simulation.any(1000) < move.frequency) {
        move.make(simulation);
      }
    }
    simulation.node->cycle();
  }
  simulation.heal_and_require_progress();
}

TEST(Simulation, NothingIsLostOrDoubledAndTheServerRecovers) {
  const char* chosen = std::getenv("SIMULATION_SEEDS");  // NOLINT(concurrency-mt-unsafe): no thread sets variables.
  const std::string range = chosen != nullptr ? chosen : "1-24";
  const std::uint64_t first = std::stoull(range);
  const std::uint64_t last = std::stoull(range.substr(range.find('-') + 1));
  spdlog::set_level(first == last ? spdlog::level::info : spdlog::level::off);
  for (std::uint64_t seed = first; seed <= last && !HasFailure(); ++seed) {
    simulate(seed);
  }
}

TEST(Simulation, ASeedReplaysToTheSameCommits) {
  spdlog::set_level(spdlog::level::off);
  const auto commits_of = [](std::uint64_t seed) {
    Simulation simulation(seed);
    simulation.furnish();
    for (int cycle = 0; cycle < 60; ++cycle) {
      moves[simulation.any(moves.size())].make(simulation);
      simulation.node->cycle();
    }
    std::vector<decltype(Batch::writes)> writes;
    for (const Batch& batch : simulation.disk.batches()) {
      writes.push_back(batch.writes);
    }
    return writes;
  };
  EXPECT_TRUE(commits_of(5) == commits_of(5));
  EXPECT_FALSE(commits_of(5) == commits_of(6));
}

}  // namespace
}  // namespace orrery::testing
