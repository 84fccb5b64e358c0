#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "actors/staff.hpp"
#include "actors/world/failure_log.hpp"
#include "actors/world/inspector.hpp"
#include "actors/world/relocation.hpp"
#include "actors/world/turn.hpp"
#include "runtime/storage/lease.hpp"
#include "worlds/model/snapshot.hpp"

namespace orrery {
class World;
class WorldMeter;
struct TickOutputs;
struct TickTiming;
}  // namespace orrery

namespace orrery::actors {

class Profiler;
class Replication;
class TickTracer;

/// What the two actors of one awake world share. It is set before either gets a letter.
struct WorldCrew {
  std::shared_ptr<const WorldInfo> info;
  std::shared_ptr<WorldMeter> meter;
  WorldRules rules;
  /// None on a server by itself.
  std::optional<Lease> lease;
  Ref<WorldActor> world;
  Ref<Replication> replication;
};

/// Spawns a world's actors. The world's first message must be `wake` or `arrive`.
std::shared_ptr<const WorldCrew> spawn_crew(Staff& staff, WorldCrew crew, std::uint64_t earlier_restarts);

/// The only holder of one world. It runs a whole tick in one message, and passes on what comes out.
class WorldActor : public Actor {
 public:
  WorldActor(Staff& staff, std::shared_ptr<const WorldCrew> crew);
  ~WorldActor() override;

  /// Takes what the world still had to report. It is called on another actor's thread.
  using Concluded = std::function<void(std::vector<Report>)>;

  void wake(const SavedWorld& saved);
  void arrive(const std::shared_ptr<MovedWorld>& moved);
  void copy_ahead(Route route, std::function<void(std::optional<std::string>)> done);
  /// Saves the world for the last time on this node and, if the route is that of a move, sends it on its way.
  void conclude(std::uint64_t cycle, Route route, Concluded durable);
  void take_turn(Turn turn);
  /// It waits for the next tick.
  void take_result(IoResult result);
  void send_baseline();
  /// For the `fault` command: the next `times` ticks each take this much longer.
  void stall(Nanoseconds span, int times);
  /// The world is gone with the old actor; the directory wakes another from the store.
  void replaced(const std::string& reason) override;

 private:
  void tick(const Turn& turn);
  void pass_on(TickOutputs& outputs, std::vector<net::ViewerUpdate> viewer_updates);
  void post_figures(TickOutputs& outputs, const TickTiming& timing);
  void answer_inquiries(Nanoseconds now);

  Staff& staff_;
  std::shared_ptr<const WorldCrew> crew_;
  std::unique_ptr<World> world_;
  std::unique_ptr<TickWitness> witness_;
  std::vector<IoResult> results_;
  std::uint64_t last_turn_ = 0;
  std::uint64_t replicated_tick_ = 0;
  /// A turn that waits for replication to catch up.
  std::optional<Turn> postponed_;
  Nanoseconds stall_ = 0;
  int stalls_left_ = 0;
  FailureLog failure_log_;
  std::unique_ptr<TickTracer> tracer_;
  std::unique_ptr<Profiler> profiler_;
  Inspector inspector_;
};

}  // namespace orrery::actors
