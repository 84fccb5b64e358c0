#pragma once

#include <span>

#include "runtime/base/random.hpp"
#include "tests/actors/support/test_node.hpp"
#include "tests/faults/audited_disk.hpp"

namespace orrery::testing {

inline constexpr std::array player_names{"Alex", "Steve", "Zuri"};
inline constexpr std::array world_names{"overworld", "east", "west", "arena"};

/// Play and faults that a seed chooses, on a server by itself or on a cluster.
class Simulation {
 public:
  struct Move {
    /// In a thousand cycles.
    int frequency;
    void (*make)(Simulation&);
  };

  /// What any server must bear. A new feature joins with a line here.
  static std::span<const Move> moves();

  explicit Simulation(std::uint64_t seed);
  virtual ~Simulation() = default;

  /// Makes each move, or not, as its frequency has it.
  template <class Self>
  static void make_some(Self& self, const auto& moves) {
    for (const auto& move : moves) {
      if (self.any(1000) < move.frequency) {
        move.make(self);
      }
    }
  }

  void command(const std::string& line);
  void act(Action action);
  void click();
  void reconnect_if_gone(std::size_t index);
  void log_in(std::size_t index);
  void disconnect();
  virtual void crash(const std::string& actor) = 0;

  int any(int below) { return random_.below(below); }
  const char* any_of(const auto& names) { return names[any(static_cast<int>(names.size()))]; }
  const char* player() { return any_of(player_names); }
  const char* world() { return any_of(world_names); }

  /// Of each commit so far.
  std::vector<decltype(Batch::writes)> writes() const;

  AuditedDisk disk;

 protected:
  /// Null if none is running.
  virtual TestNode* any_node() = 0;
  /// Null if it has ended.
  virtual TestNode* node_of(ConnectionId connection) = 0;
  virtual bool may_be_kicked_for(const std::string& reason) const;

  /// Brings in the players and what is counted, and lets the storm begin.
  void furnish();
  void calm_down();
  bool all_commands_are_answered() const;
  bool all_players_are_in_worlds();
  void expect_all_put_away() const;

  Random random_;
  actors::ServerSettings settings_;
  bool stormy_ = false;
  std::array<ConnectionId, player_names.size()> connections_{};
  /// Each one that was ever made.
  std::vector<ConnectionId> all_connections_;
  std::vector<std::pair<std::string, std::shared_ptr<const Pending>>> begun_;

 private:
  FakeGateway* gateway_of(ConnectionId connection);
};

/// Runs the seeds that SIMULATION_SEEDS=FIRST-LAST picks, or else the usual ones. A single one shows its log.
void for_each_seed(const std::string& usual, const std::function<void(std::uint64_t)>& simulate);

}  // namespace orrery::testing
