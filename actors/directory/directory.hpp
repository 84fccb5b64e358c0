#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "actors/staff.hpp"
#include "actors/world/turn.hpp"
#include "runtime/base/result.hpp"
#include "worlds/model/snapshot.hpp"

namespace orrery {
struct SavedServer;
}
namespace orrery::net::from_gateway {
struct LoginRequested;
}
namespace orrery::commands {
enum class Caller : std::uint8_t;
struct Reply;
}  // namespace orrery::commands

namespace orrery::actors {

struct WorldCrew;
struct WorldEntry;

/// Knows where every world, player and parcel is, and routes between them, the gateway and the commands. The work is
/// done by the plain state machines beside it; this actor only hands each message to the right one.
class Directory : public Actor {
 public:
  /// The state machines. They belong to whoever spawns the actor, and outlive a crash.
  struct Parts;
  static std::shared_ptr<Parts> make_parts(Staff& staff);

  Directory(Staff& staff, Parts& parts) : staff_(staff), parts_(parts) {}

  void start(SavedServer saved);
  void read_gateway();
  void run_command(std::string line, std::function<void(commands::Reply)> done, commands::Caller caller);
  /// `stopped` is called once every player is in storage and everything is durable.
  void stop(std::function<void()> stopped);
  void stop_waiting_for_commands();
  void publish_scoreboard();

  // From the coordinator, the worlds and the watchdog.
  void begin_cycle();
  /// For a new coordinator: begins a cycle that also has the turns that its predecessor may not have passed on.
  void repeat_cycle();
  void end_cycle();
  void turn_reported(TurnReport report);
  void world_stalled(WorldId world, Nanoseconds so_far);
  void world_crashed(const std::shared_ptr<const WorldCrew>& crew, const std::string& reason);

  // From the actors that read and write.
  void world_read(WorldId world, Result<SavedWorld> saved);
  void world_checked(RequestId request, const std::optional<Error>& error);
  void clone_saved(RequestId request, const WorldSummary& summary);
  void player_read(Uuid player, std::uint64_t reading, const Result<std::optional<PlayerRecord>>& record);
  void tombstone_read(WorldId world, const Tombstone& tombstone);
  void lost_world_saved(WorldId world);
  void world_erased(WorldId world, const Tombstone& tombstone);
  void shared_changed(std::shared_ptr<const SharedState> replica);
  void request_saved(RequestId request, bool changed);
  void answer_with_note(RequestId request, const Result<std::string>& line);
  void saving_changed(const std::optional<std::string>& error);

  void replaced(const std::string& reason) override;

 private:
  void take_gateway_events();
  void take_login(const net::from_gateway::LoginRequested& login);
  void plan_cycle(bool repeat);
  void lose_world(WorldEntry& entry, const std::string& reason);
  /// Ends every message.
  void finish();
  void go_on_stopping();

  Staff& staff_;
  Parts& parts_;
};

}  // namespace orrery::actors
