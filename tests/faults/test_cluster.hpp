#pragma once

#include <array>
#include <map>
#include <memory>
#include <set>

#include "tests/actors/support/memory_mesh.hpp"
#include "tests/faults/audited_disk.hpp"
#include "tests/faults/seeded_runner.hpp"
#include "tests/runtime/support/memory_cluster.hpp"

namespace spdlog {
class logger;
}

namespace orrery::testing {

/// Real nodes on one thread, whose letters and messages take turns in an order that a seed chooses. The test fails if
/// a node writes or goes on ticking without the lease, if a player is in two worlds or their record goes back, or if
/// the log tells of a crash that nobody injected.
class TestCluster {
 public:
  static constexpr std::array names{"a", "b", "c", "d"};
  static constexpr int cycles_per_term = 24;

  struct Process {
    Member self;
    std::unique_ptr<MemoryCluster::View> store;
    std::unique_ptr<MemoryMesh> mesh;
    SeededRunner* runner = nullptr;
    std::unique_ptr<TestNode> node;
    /// As by SIGSTOP: its clock goes on.
    bool frozen = false;
    bool stopping = false;
    bool stopped = false;
  };

  /// While `*delaying`, actors and links now and then stand still for a while.
  TestCluster(AuditedDisk& disk, actors::ServerSettings settings, std::uint64_t seed, const bool* delaying);
  ~TestCluster();

  /// The reason, if it is refused.
  std::optional<Error> start(const std::string& name);
  void kill(const std::string& name);
  /// It ends by itself once it has stopped.
  void begin_to_stop(const std::string& name);
  /// Null unless it is running or frozen.
  Process* find(const std::string& name);
  Process* find(NodeId node);
  TestNode& operator[](const std::string& name) { return *processes_.at(name).node; }
  std::map<std::string, Process>& all() { return processes_; }
  /// The name of the node that has the lease, or "".
  std::string holder_of(LeaseId lease) const;

  void cycle(int count = 1);
  /// Cycles until `holds`; false if it has not after a minute of the clock.
  [[nodiscard]] bool until(const std::function<bool()>& holds);
  /// `event` happens after so many more letters and messages.
  void after_steps(int steps, std::function<void()> event) { events_.emplace(steps_ + steps, std::move(event)); }
  void cancel_events() { events_.clear(); }

  MemoryNetwork network;
  MemoryCluster store;
  /// Called after each letter and message.
  std::function<void()> after_each_step;
  /// Lanes that deliver nothing, for so many cycles.
  std::map<Lane, int> held_lanes;
  /// Why nodes that stopped did not save everything.
  std::vector<std::string> losses;
  /// The players whose world's time stood still in their last tick.
  std::set<Uuid> in_paused_worlds;
  /// How often each turn of the protocol has been taken.
  std::map<std::string, int> tally;

 private:
  class Witness;
  class LogAudit;

  bool step();
  void choose_delays();
  void audit_writer(const Batch& batch) const;
  void audit_players(const Batch& batch);

  actors::ServerSettings settings_;
  Random random_;
  const bool* delaying_;
  Nanoseconds now_ = 0;
  std::uint64_t steps_ = 0;
  std::multimap<std::uint64_t, std::function<void()>> events_;
  /// The node whose letter is being read.
  std::string running_;
  /// The world that each player last ticked in.
  std::map<Uuid, const Witness*> sightings_;
  /// By the key of a player's record.
  std::map<std::string, std::uint64_t> saved_epochs_;
  std::shared_ptr<spdlog::logger> usual_logger_;
  std::map<std::string, Process> processes_;
};

}  // namespace orrery::testing
