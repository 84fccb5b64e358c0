// The simulation on three or four nodes, which fail in all the ways that machines and networks do.
#include <algorithm>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "tests/faults/simulation.hpp"
#include "tests/faults/test_cluster.hpp"

namespace orrery::testing {
namespace {

class ClusterSimulation : public Simulation {
 public:
  using Process = TestCluster::Process;

  explicit ClusterSimulation(std::uint64_t seed)
      : Simulation(seed), cluster(disk, settings_, random_.next(), &stormy_), size_(3 + any(2)) {
    start_all();
    EXPECT_TRUE(cluster.until([this] { return all_are_ready(); }));
    furnish();
  }

  /// With every fault at once the players would seldom be in, so each seed leaves out half of the rarer moves.
  auto some_of(auto moves) {
    std::vector chosen(moves.begin(), moves.end());
    std::erase_if(chosen, [this](const auto& move) { return move.frequency <= 40 && any(2) == 0; });
    return chosen;
  }

  const char* name() { return TestCluster::names.at(any(size_)); }

  /// At some instant of the next few cycles. The seat's node is struck more often than the others.
  void strike(void (ClusterSimulation::*fault)(Process&)) {
    cluster.after_steps(any(300), [this, fault] {
      if (Process* victim = cluster.find(any(4) == 0 ? cluster.holder_of(LeaseId::seat) : name())) {
        (this->*fault)(*victim);
      }
    });
  }

  void kill(Process& victim) { cluster.kill(std::string(victim.self.name)); }
  void stop(Process& victim) { cluster.begin_to_stop(victim.self.name); }

  void freeze(Process& victim) {
    spdlog::info("> {} freezes", victim.self.name);
    victim.frozen = true;
    mend_after(span(), victim, [](Process& same) { same.frozen = false; });
    // A link that is silent for long enough is given up.
    if (any(2) == 0) {
      isolate(victim);
    }
  }

  /// So that its commit reaches the store after others have had time to take its worlds.
  void freeze_before_commit(Process& victim) {
    cluster.after_each_step = [this, node = victim.self.node] {
      Process* same = cluster.find(node);
      if (same != nullptr && same->node->actor("autosave-writer").mailbox > 0) {
        cluster.after_steps(0, [this] { cluster.after_each_step = nullptr; });
        freeze(*same);
      }
    };
  }

  void stop_every_node() {
    for (const char* name : TestCluster::names) {
      cluster.after_steps(any(300), [this, name] { cluster.begin_to_stop(name); });
    }
  }

  void cut_a_link(Process& victim) {
    if (const Process* peer = cluster.find(name()); peer != nullptr && peer != &victim) {
      partition(victim, *peer, any(2) == 0 ? 0 : span());
    }
  }

  void isolate(Process& victim) {
    const int cycles = span();
    for (const auto& [name, peer] : cluster.all()) {
      if (&peer != &victim) {
        partition(victim, peer, cycles);
      }
    }
  }

  void cut_from_store(Process& victim) {
    const int kind = any(3);
    spdlog::info("> {} loses the store, in way {}", victim.self.name, kind);
    victim.store->fail_by([this, kind](MemoryCluster::Call /*call*/) {
      return static_cast<MemoryCluster::Failure>(kind == 0 ? any(3) : kind);
    });
    const int cycles = span();
    // Renewals have a connection of their own, which may come back last.
    mend_after(cycles, victim, [](Process& same) {
      same.store->fail_by([](MemoryCluster::Call call) {
        return call == MemoryCluster::Call::renew ? MemoryCluster::Failure::before : MemoryCluster::Failure::none;
      });
    });
    mend_after(cycles + any(2) * span(), victim, mend_store);
  }

  /// For all nodes at once. The calls that it cuts short may have taken effect.
  void restart_store() {
    const int cycles = span();
    spdlog::info("> the store is down for {} cycles", cycles);
    ++cluster.tally["restarts of the store"];
    for (auto& [name, process] : cluster.all()) {
      process.store->fail_by([this, first = true](MemoryCluster::Call /*call*/) mutable {
        return std::exchange(first, false) && any(2) == 0 ? MemoryCluster::Failure::after
                                                          : MemoryCluster::Failure::before;
      });
      mend_after(cycles, process, mend_store);
    }
  }

  void start_one() {
    if (const std::string chosen = name(); cluster.find(chosen) == nullptr) {
      cluster.start(chosen);
    }
  }

  void crash(const std::string& actor) override {
    cluster.after_steps(any(100), [this, actor] {
      const bool of_a_world = actor.find('/') != std::string::npos;
      const std::string chosen = name();
      for (auto& [name, process] : cluster.all()) {
        if (of_a_world || name == chosen) {
          process.node->crash(actor);
        }
      }
    });
  }

  void cycle() {
    for (++cycle_; !repairs_.empty() && repairs_.begin()->first <= cycle_;) {
      repairs_.extract(repairs_.begin()).mapped()();
    }
    // Delays come in spells.
    stormy_ = any(stormy_ ? 20 : 30) == 0 ? !stormy_ : stormy_;
    cluster.cycle();
  }

  void heal_and_require_progress() {
    calm_down();
    cluster.cancel_events();
    cluster.after_each_step = nullptr;
    while (!repairs_.empty()) {
      repairs_.extract(repairs_.begin()).mapped()();
    }
    spdlog::info("> all is mended");
    ASSERT_TRUE(cluster.until([this] { return start_all() && all_commands_are_answered(); })) << unanswered();
    ASSERT_TRUE(cluster.until([this] { return resume_all(); })) << any_node()->run("cluster list");
    review_answers();
    for (std::size_t index = 0; index < player_names.size(); ++index) {
      ASSERT_TRUE(cluster.until([&] { return plays(index); })) << player_names[index] << " cannot play";
    }
    // A throw that was injected earlier may yet cost a player their connection.
    const auto with_everyone = [this](const std::function<bool()>& holds) {
      return cluster.until([&] {
        for (std::size_t index = 0; index < player_names.size(); ++index) {
          reconnect_if_gone(index);
        }
        return holds();
      });
    };
    ASSERT_TRUE(with_everyone([this] { return all_players_are_in_worlds(); }));
    EXPECT_TRUE(with_everyone([this] { return cluster.in_paused_worlds.empty(); }));
    EXPECT_TRUE(with_everyone([this] { return each_is_listed_once(); }));
    stop_all();
  }

  TestCluster cluster;

 private:
  TestNode* any_node() override {
    auto& all = cluster.all();
    return all.empty() ? nullptr : std::next(all.begin(), any(static_cast<int>(all.size())))->second.node.get();
  }

  TestNode* node_of(ConnectionId connection) override {
    Process* process = cluster.find(net::node_of(connection));
    return process != nullptr ? process->node.get() : nullptr;
  }

  bool may_be_kicked_for(const std::string& reason) const override {
    return Simulation::may_be_kicked_for(reason) || reason == "multiplayer.disconnect.duplicate_login" ||
           reason == "multiplayer.disconnect.server_shutdown" ||
           reason.starts_with("The world that you were in has not yet recovered");
  }

  /// In cycles: from well within a lease to well past it.
  int span() { return 1 + any(TestCluster::cycles_per_term * (any(2) == 0 ? 1 : 4)); }

  static void mend_store(Process& process) { process.store->fail_by(nullptr); }

  void mend_after(int cycles, const Process& victim, void (*mend)(Process&)) {
    repairs_.emplace(cycle_ + cycles, [this, node = victim.self.node, mend] {
      if (Process* same = cluster.find(node)) {
        spdlog::info("> {} is mended", same->self.name);
        mend(*same);
      }
    });
  }

  void partition(const Process& one, const Process& other, int cycles) {
    spdlog::info("> {} and {} are parted for {} cycles", one.self.name, other.self.name, cycles);
    cluster.network.partition(one.self.node, other.self.node);
    repairs_.emplace(cycle_ + cycles,
                     [this, from = one.self.node, to = other.self.node] { cluster.network.heal(from, to); });
  }

  /// True once all are running, and none is stopping.
  bool start_all() {
    bool all = true;
    for (const char* name : std::span(TestCluster::names).first(size_)) {
      const Process* process = cluster.find(name);
      all = (process != nullptr ? !process->stopping : !cluster.start(name)) && all;
    }
    return all;
  }

  bool all_are_ready() {
    return std::ranges::all_of(cluster.all(), [](const auto& entry) { return entry.second.node->status().ready(); });
  }

  bool resume_all() {
    for (auto& [name, process] : cluster.all()) {
      if (!process.node->status().ready() && all_commands_are_answered()) {
        command("cluster resume " + name);
      }
    }
    return all_are_ready();
  }

  std::string unanswered() {
    std::string lines;
    for (const auto& [line, pending] : begun_) {
      lines += pending->done ? "" : line + " is unanswered\n";
    }
    for (const auto& [name, process] : cluster.all()) {
      lines += process.stopping ? name + " has not stopped\n" : "";
    }
    return lines;
  }

  void review_answers() {
    for (const auto& [line, pending] : begun_) {
      const std::string& text = pending->text;
      cluster.tally["drains"] += text.ends_with("can be stopped") ? 1 : 0;
      if (const std::size_t at = text.find("digest was "); at != std::string::npos) {
        EXPECT_EQ(text.substr(at + std::strlen("digest was "), 16), text.substr(text.size() - 16)) << text;
      }
    }
  }

  /// What they say reaches a world and then everyone, and what their world does to them reaches them.
  bool plays(std::size_t index) {
    reconnect_if_gone(index);
    const ConnectionId connection = connections_[index];
    FakeGateway& gateway = node_of(connection)->gateway;
    const int teleports = gateway.client(connection).teleports;
    const std::string words = fmt::format("hello {}", ++cycle_);
    gateway.act(connection, actions::Respawn{});
    gateway.act(connection, actions::Chat{words});
    command(fmt::format("execute as {} at @s run tp @s ~ ~ ~", player_names[index]));
    cluster.cycle(8);
    return any_node()->gateway.times_heard(words) > 0 && gateway.client(connection).teleports > teleports;
  }

  bool each_is_listed_once() {
    std::set<ConnectionId> open;
    for (const ConnectionId connection : all_connections_) {
      if (const TestNode* node = node_of(connection); node != nullptr && !node->gateway.client(connection).gone) {
        open.insert(connection);
      }
    }
    const auto lists_the_others = [&](const auto& entry) {
      std::set<ConnectionId> others = open;
      std::erase_if(others, [&](ConnectionId one) { return net::node_of(one) == entry.second.self.node; });
      return entry.second.node->gateway.guests() == others;
    };
    return open.size() == player_names.size() && std::ranges::all_of(cluster.all(), lists_the_others);
  }

  /// One after another or all at once, as the seed has it.
  void stop_all() {
    cluster.losses.clear();
    for (const char* name : TestCluster::names) {
      cluster.begin_to_stop(name);
      cluster.cycle(any(2) * any(20));
    }
    ASSERT_TRUE(cluster.until([this] { return cluster.all().empty(); })) << unanswered();
    EXPECT_EQ(cluster.losses, std::vector<std::string>());
    EXPECT_TRUE(cluster.store.holders().empty());
    expect_all_put_away();
  }

  int size_;
  int cycle_ = 0;
  std::multimap<int, std::function<void()>> repairs_;
};

struct ClusterMove {
  /// In a thousand cycles.
  int frequency;
  void (*make)(ClusterSimulation&);
};

// clang-format off
constexpr std::array cluster_moves{
  ClusterMove{150, [](ClusterSimulation& s) { s.command(fmt::format("world migrate {} {}", s.world(), s.name())); }},
  ClusterMove{  6, [](ClusterSimulation& s) { s.command(fmt::format("cluster drain {}", s.name())); }},
  ClusterMove{ 40, [](ClusterSimulation& s) { s.command(fmt::format("cluster resume {}", s.name())); }},
  ClusterMove{150, [](ClusterSimulation& s) { s.start_one(); }},
  ClusterMove{ 20, [](ClusterSimulation& s) { s.crash(s.any_of(std::array{"heartbeat", "leases", "courier"})); }},
  ClusterMove{ 10, [](ClusterSimulation& s) { s.strike(&ClusterSimulation::stop); }},
  ClusterMove{ 10, [](ClusterSimulation& s) { s.strike(&ClusterSimulation::kill); }},
  ClusterMove{  8, [](ClusterSimulation& s) { s.strike(&ClusterSimulation::freeze); }},
  ClusterMove{  8, [](ClusterSimulation& s) { s.strike(&ClusterSimulation::freeze_before_commit); }},
  ClusterMove{  3, [](ClusterSimulation& s) { s.stop_every_node(); }},
  ClusterMove{ 30, [](ClusterSimulation& s) { s.strike(&ClusterSimulation::cut_a_link); }},
  ClusterMove{  4, [](ClusterSimulation& s) { s.strike(&ClusterSimulation::isolate); }},
  ClusterMove{  8, [](ClusterSimulation& s) { s.strike(&ClusterSimulation::cut_from_store); }},
  ClusterMove{  4, [](ClusterSimulation& s) { s.cluster.after_steps(s.any(300), [&s] { s.restart_store(); }); }},
};
// clang-format on

void storm(ClusterSimulation& simulation, int cycles) {
  const auto common = simulation.some_of(Simulation::moves());
  const auto own = simulation.some_of(std::span(cluster_moves));
  for (int cycle = 0; cycle < cycles && !::testing::Test::HasFailure(); ++cycle) {
    Simulation::make_some(simulation, common);
    Simulation::make_some(simulation, own);
    simulation.cycle();
  }
}

TEST(ClusterSimulation, NothingIsLostOrDoubledAndTheClusterRecovers) {
  std::map<std::string, int> tally;
  for_each_seed("1-4", [&tally](std::uint64_t seed) {
    ClusterSimulation simulation(seed);
    storm(simulation, 300);
    if (!HasFailure()) {
      simulation.heal_and_require_progress();
    }
    for (const auto& [turn, count] : simulation.cluster.tally) {
      tally[turn] += count;
    }
  });
  for (const auto& [turn, count] : tally) {
    fmt::print("{:8} {}\n", count, turn);
  }
}

TEST(ClusterSimulation, ASeedReplaysToTheSameCommits) {
  spdlog::set_level(spdlog::level::off);
  const auto commits_of = [](std::uint64_t seed) {
    ClusterSimulation simulation(seed);
    storm(simulation, 60);
    return simulation.writes();
  };
  EXPECT_TRUE(commits_of(5) == commits_of(5));
}

}  // namespace
}  // namespace orrery::testing
