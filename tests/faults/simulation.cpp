#include "tests/faults/simulation.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

namespace orrery::testing {
namespace {

using Move = Simulation::Move;

constexpr std::array actor_names{"coordinator", "directory",    "autosave",    "autosave-writer",
                                 "chunk-load",  "chunk-unload", "shared-state"};

// clang-format off
constexpr std::array common_moves{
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
  Move{ 10, [](Simulation& s) { s.log_in(s.any(3)); }},
  Move{ 12, [](Simulation& s) { s.command("world delete arena"); }},
  Move{ 10, [](Simulation& s) { s.command("world create arena flat 1"); }},
  Move{ 25, [](Simulation& s) { s.command(fmt::format("world clone {} arena", s.any_of(std::array{"overworld", "east"}))); }},
  Move{ 10, [](Simulation& s) { s.command("save-all flush"); }},
  Move{ 10, [](Simulation& s) { s.command("time add 1"); }},
  // Faults.
  Move{ 40, [](Simulation& s) { s.crash(fmt::format("world/{}", s.world())); }},
  Move{ 10, [](Simulation& s) { s.crash(fmt::format("replication/{}", s.world())); }},
  Move{ 30, [](Simulation& s) { s.crash(s.any_of(actor_names)); }},
  Move{ 20, [](Simulation& s) { s.command(fmt::format("fault throw entity @e[limit=2,sort=random] {}", s.any(5))); }},
  Move{ 20, [](Simulation& s) { s.command(fmt::format("fault throw phase {} {} {}", s.world(), s.any_of(std::array{"input", "systems", "entities", "close"}), s.any(4))); }},
  Move{ 20, [](Simulation& s) { s.disk.fail_next_commits(s.any(3)); }},
  Move{ 10, [](Simulation& s) { s.disk.lose_next_answer = true; }},
  Move{  5, [](Simulation& s) { s.disk.fail_reads(); }},
  Move{200, [](Simulation& s) { s.disk.fail_reads(false); }},
};
// clang-format on

}  // namespace

std::span<const Move> Simulation::moves() {
  return common_moves;
}

Simulation::Simulation(std::uint64_t seed) : random_(seed), settings_(test_settings({"east", "west"})) {
  settings_.tick_mode = static_cast<actors::TickMode>(seed % 3);
  settings_.rules.save_interval_ticks = random_.between(1, 40);
  settings_.worlds["west"].group = seed % 2 == 0 ? "main" : "other";
}

void Simulation::furnish() {
  TestNode& console = *any_node();
  console.run("world create arena flat 1");
  for (std::size_t index = 0; index < player_names.size(); ++index) {
    all_connections_.push_back(connections_[index] = any_node()->join(player_names[index]));
    console.begin(fmt::format("give {} diamond 100", player_names[index]));
  }
  for (const char* world : world_names) {
    console.begin(fmt::format("execute in {} run setblock 2 -60 0 chest", world));
    console.begin(fmt::format("execute in {} run summon pig 3 -60 3", world));
  }
  console.run("save-all flush");
  disk.start_counting();
  ASSERT_EQ(disk.counted(), (Stock{300, 4, 3}));
  stormy_ = true;
}

std::vector<decltype(Batch::writes)> Simulation::writes() const {
  std::vector<decltype(Batch::writes)> all;
  for (const Batch& batch : disk.batches()) {
    all.push_back(batch.writes);
  }
  return all;
}

void Simulation::calm_down() {
  stormy_ = false;
  disk.fail_all_commits(false);
  disk.fail_reads(false);
}

FakeGateway* Simulation::gateway_of(ConnectionId connection) {
  TestNode* node = connection != ConnectionId::none ? node_of(connection) : nullptr;
  return node != nullptr ? &node->gateway : nullptr;
}

void Simulation::command(const std::string& line) {
  if (TestNode* node = any_node()) {
    spdlog::info("> {}", line);
    begun_.emplace_back(line, node->begin(line));
  }
}

void Simulation::act(Action action) {
  const ConnectionId connection = connections_[any(3)];
  if (FakeGateway* gateway = gateway_of(connection)) {
    gateway->act(connection, std::move(action));
  }
}

void Simulation::click() {
  const ConnectionId connection = connections_[any(3)];
  if (FakeGateway* gateway = gateway_of(connection)) {
    const int window = gateway->client(connection).window;
    const int hotbar = window == 0 ? slots::first_hotbar : 54;
    gateway->act(connection, actions::Click{.window = window,
                                            .slot = any(2) + (any(2) == 0 ? hotbar : 0),
                                            .button = any(2),
                                            .mode = static_cast<actions::Click::Mode>(any(2))});
  }
}

bool Simulation::may_be_kicked_for(const std::string& reason) const {
  // No crash of an actor may cost a connection. Only the player's own failures do.
  return reason.starts_with("The server failed while handling your player");
}

void Simulation::reconnect_if_gone(std::size_t index) {
  if (const FakeGateway* gateway = gateway_of(connections_[index])) {
    const FakeClient client = gateway->client(connections_[index]);
    if (!client.gone) {
      return;
    }
    EXPECT_TRUE(!client.kicked || may_be_kicked_for(*client.kicked)) << *client.kicked;
  }
  log_in(index);
}

void Simulation::log_in(std::size_t index) {
  if (TestNode* node = any_node()) {
    all_connections_.push_back(connections_[index] = node->gateway.connect(player_names[index]));
    spdlog::info("> {} connects as {:x}", player_names[index], static_cast<std::uint64_t>(connections_[index]));
  }
}

void Simulation::disconnect() {
  const ConnectionId connection = connections_[any(3)];
  if (FakeGateway* gateway = gateway_of(connection)) {
    gateway->disconnect(connection);
  }
}

bool Simulation::all_commands_are_answered() const {
  return std::ranges::all_of(begun_, [](const auto& each) { return each.second->done.load(); });
}

bool Simulation::all_players_are_in_worlds() {
  std::size_t players = 0;
  for (const char* world : world_names) {
    players += any_node()->count("@a[distance=0..]", world);
  }
  return players == player_names.size();
}

void Simulation::expect_all_put_away() const {
  EXPECT_EQ(disk.audit().travellers, 0U);
  EXPECT_EQ(disk.audit().holdings.at(WorldId::none).entities.at(entity_kinds::player), 3);
}

void for_each_seed(const std::string& usual, const std::function<void(std::uint64_t)>& simulate) {
  const char* chosen = std::getenv("SIMULATION_SEEDS");  // NOLINT(concurrency-mt-unsafe): no thread sets variables.
  const std::string range = chosen != nullptr ? chosen : usual;
  const std::uint64_t first = std::stoull(range);
  const std::uint64_t last = std::stoull(range.substr(range.find('-') + 1));
  spdlog::set_level(first == last ? spdlog::level::info : spdlog::level::off);
  for (std::uint64_t seed = first; seed <= last && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(fmt::format("replay with SIMULATION_SEEDS={0}-{0}", seed));
    simulate(seed);
  }
}

}  // namespace orrery::testing
