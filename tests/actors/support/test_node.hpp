#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "actors/staff.hpp"
#include "actors/system/actor_system.hpp"
#include "net/admin/inquiry.hpp"
#include "runtime/base/result.hpp"
#include "tests/actors/support/fake_gateway.hpp"
#include "tests/actors/support/manual_clock.hpp"
#include "tests/runtime/support/test_storage.hpp"

namespace orrery::actors {
class Node;
struct Fellowship;
}  // namespace orrery::actors

namespace orrery::testing {

/// Small distances and fixed seeds, with `more` worlds after the first three. All are flat.
actors::ServerSettings test_settings(const std::vector<std::string>& more = {});

/// A console command that is under way or done.
struct Pending {
  std::atomic<bool> done = false;
  bool succeeded = false;
  std::string text;
};

/// Runs letters for a TestNode.
class Runner {
 public:
  virtual ~Runner() = default;
  virtual actors::ActorSystem& system() = 0;
  /// Lets the actors work, as far as this runner does between two moves of the clock.
  virtual void run() = 0;
};

/// CAF's threads. Each `run` waits until no actor has anything left to do but wait for a stalled commit, or for one of
/// `*blocked` other letters, so every result is taken in on the cycle after its request.
std::unique_ptr<Runner> caf_runner(int workers, TestStorage& storage, const std::atomic<int>* blocked = nullptr);

/// The real actors, with time turned by hand and no sockets. Destroying it without `stop` is a crash.
class TestNode {
 public:
  using WitnessFor = std::function<std::unique_ptr<actors::TickWitness>(const WorldInfo&)>;

  /// Without a runner, on CAF with `settings.workers`.
  explicit TestNode(TestStorage& storage, const actors::ServerSettings& settings = test_settings(),
                    WitnessFor witness_for = nullptr, std::unique_ptr<Runner> runner = nullptr);
  /// One of a cluster. `cycle_all` runs it, with the others, for one cycle.
  TestNode(Storage& storage, const actors::ServerSettings& settings, WitnessFor witness_for,
           std::unique_ptr<Runner> runner, const actors::Fellowship& fellowship, std::function<void()> cycle_all);
  ~TestNode();

  void cycle(int count = 1);
  /// Cycles until `holds`; false if it has not after a minute of the clock.
  [[nodiscard]] bool until(const std::function<bool()>& holds);
  void inspect_for_stalls();

  std::shared_ptr<const Pending> begin(const std::string& command);
  /// Cycles until the reply comes, and returns it. A command that fails, fails the test.
  std::string run(const std::string& command);
  /// The reply of a command that must fail.
  std::string refused(const std::string& command);
  /// How many entities the selector finds.
  int count(const std::string& selector, const std::string& world = "overworld");

  /// Cycles until the player is in a world and may act.
  ConnectionId join(const std::string& name);
  std::shared_ptr<const std::atomic<bool>> begin_to_stop();
  void begin_to_stop(std::function<void(std::optional<Error>)> stopped);
  /// False if it has not finished after a minute of the clock.
  [[nodiscard]] bool stop();

  WorldStatus world(const std::string& name) const;
  bool asleep(const std::string& name) const { return world(name).state == WorldState::asleep; }
  ActorStatus actor(const std::string& name) const;
  const net::AdminSource& status() const;
  /// Makes the actor of this name throw, if there is one.
  void crash(const std::string& name);

  FakeGateway gateway;
  ManualClock clock;

 private:
  std::shared_ptr<const Pending> finish(const std::string& command);

  std::function<void()> cycle_all_;
  std::unique_ptr<actors::Node> node_;
  std::unique_ptr<Runner> runner_;
};

}  // namespace orrery::testing
