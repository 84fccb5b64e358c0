#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "actors/staff.hpp"
#include "actors/world/turn.hpp"
#include "runtime/base/result.hpp"
#include "runtime/storage/lease.hpp"
#include "worlds/model/snapshot.hpp"

namespace orrery {
struct SavedServer;
}
namespace orrery::commands {
enum class Caller : std::uint8_t;
struct Reply;
}  // namespace orrery::commands

namespace orrery::actors {

struct Inheritance;
struct MovedWorld;
struct Renewal;
struct WorldCrew;

/// Each node's actor for its host, its steward and, on one node, the seat. The work is done by those plain state
/// machines; this actor only hands each message to the right one.
class Directory : public Actor {
 public:
  /// The state machines. They belong to whoever spawns the actor, and outlive a crash.
  struct Parts;
  static std::shared_ptr<Parts> make_parts(Staff& staff);

  Directory(Staff& staff, Parts& parts) : staff_(staff), parts_(parts) {}

  void start_alone(SavedServer saved);
  void start_in_cluster();
  void read_gateway();
  void run_command(std::string line, std::function<void(commands::Reply)> done, commands::Caller caller);
  /// `stopped` is called once the node has no player and no world, with the reason if not everything is durable.
  void stop(std::function<void(std::optional<Error>)> stopped);
  /// See `in_directory`.
  void carry_on(const std::function<void()>& work);

  // From the coordinator, the worlds and the watchdog.
  void begin_cycle();
  /// For a new coordinator: begins a cycle that also has the turns that its predecessor may not have passed on.
  void repeat_cycle();
  void end_cycle();
  void turn_reported(TurnReport report);
  void world_stalled(WorldId world, Nanoseconds so_far);
  void world_crashed(const std::shared_ptr<const WorldCrew>& crew, const std::string& reason);

  // From the actors that read and write, for the host.
  void world_read(WorldId world, std::uint64_t life, Result<SavedWorld> saved);
  void world_found_erased(WorldId world, std::uint64_t life, const Tombstone& tombstone);
  void saving_changed(const std::optional<std::string>& error);

  // For the seat. They are dropped if the node no longer has it.
  void publish_scoreboard();
  void world_checked(RequestId request, const std::optional<Error>& error);
  void clone_saved(RequestId request, const WorldSummary& summary);
  void player_read(Uuid player, std::uint64_t reading, const Result<std::optional<PlayerRecord>>& record);
  void tombstone_read(WorldId world, const Tombstone& tombstone);
  void shared_changed(std::shared_ptr<const SharedState> replica);
  void request_saved(RequestId request, bool changed);
  void answer_with_note(RequestId request, const Result<std::string>& line);

  // Only in a cluster.
  void renewed(const Renewal& renewal);
  void bid_ended(const std::shared_ptr<Inheritance>& inheritance);
  void lease_lost(Tenure tenure);
  void linked(NodeId peer);
  void unlinked(NodeId peer);
  void take_post(NodeId from, const Bytes& bytes);
  void world_arrived(std::uint64_t move, std::shared_ptr<MovedWorld> world);

  void replaced(const std::string& reason) override;

 private:
  void with_seat(const auto& work);
  void plan_cycle(bool repeat);
  bool any_awake() const;
  /// Ends every message.
  void finish();

  Staff& staff_;
  Parts& parts_;
};

/// A callback that any thread may call, and that has `work` done in the directory's actor. `work` may use the host and
/// the steward, which last as long as the node, but not the seat.
std::function<void()> in_directory(const Staff& staff, std::function<void()> work);
void in_directory_at(const Staff& staff, Nanoseconds moment, std::function<void()> work);

}  // namespace orrery::actors
