#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "runtime/base/node_id.hpp"
#include "worlds/commands/tempo.hpp"
#include "worlds/model/orders.hpp"
#include "worlds/model/text.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/scripts/reload.hpp"

namespace orrery {
class Scoreboard;
struct Display;
struct SharedState;
struct SharedWrite;
enum class DiskFault : std::uint8_t;
}  // namespace orrery

namespace orrery::commands {

struct OnlinePlayer {
  Uuid uuid;
  std::string name;
  /// The world that they are in, or on the way to.
  WorldId world{};
  /// That they connect from.
  std::string address;
};

namespace faults {

struct Stall {
  WorldId world{};
  std::int32_t ms = 0;
  std::int32_t times = 0;
  ORRERY_FIELDS(world, ms, times)
};

/// By the actor's name, or a world's.
struct Crash {
  std::string actor;
  ORRERY_FIELDS(actor)
};

}  // namespace faults

namespace requests {

/// Wakes the world if it sleeps. With `player` set, `world` is ignored, and if the task sends the player to another
/// world, the answer waits until they are there.
struct RunTask {
  WorldId world{};
  std::optional<Uuid> player;
  std::shared_ptr<const Task> task;
};

/// Answered once the write is durable and `CommandHost::shared` shows it. The host then applies its consequences:
/// new permission levels, and kicking whoever is now banned.
struct WriteShared {
  std::shared_ptr<const SharedWrite> write;
};

/// Answered once durable. The host checks the name and the generator.
struct CreateWorld {
  std::string name;
  std::optional<std::string> generator;
  std::optional<std::int64_t> seed;
  std::optional<std::string> group;
};

/// Answered once durable, and only then does the clone exist. The host checks the name.
struct CloneWorld {
  WorldId original{};
  std::string name;
  std::optional<std::string> group;
};

struct DeleteWorld {
  WorldId world{};
};

/// Answered once every world's state is durable.
struct Flush {};

/// Answered with an error if the world's record cannot be read. It does not wake the world.
struct CheckWorld {
  WorldId world{};
};

struct InjectFault {
  std::variant<faults::Stall, faults::Crash, DiskFault> fault;
  /// Where it goes, unless it names a world.
  NodeId node{};
};

/// A relative `file` is in the server's folder of traces. The host never overwrites a file.
struct StartRecording {
  WorldId world{};
  std::string file;
  ORRERY_FIELDS(world, file)
};

/// Answered once the file is complete.
struct StopRecording {
  WorldId world{};
  ORRERY_FIELDS(world)
};

/// Answered at once, with a note of how far it has come.
struct Pregenerate {
  enum class Step : std::uint8_t { start, status, stop };
  /// 16 million chunks, which is about 100 GB.
  static constexpr std::int32_t max_radius_chunks = 2'048;

  WorldId world{};
  Step step{};
  std::int32_t radius_chunks = 0;
};

/// These three are answered with a note. This one, once the world ticks on that node.
struct MigrateWorld {
  WorldId world{};
  std::string node;
};

/// Answered once the node has neither worlds nor players; or, if it is to take them again, at once.
struct DrainNode {
  std::string node;
  bool drains = true;
};

struct ListNodes {};

}  // namespace requests

using Request = std::variant<requests::RunTask, requests::WriteShared, requests::CreateWorld, requests::CloneWorld,
                             requests::DeleteWorld, requests::CheckWorld, requests::InjectFault, requests::Flush,
                             requests::StartRecording, requests::StopRecording, requests::Pregenerate,
                             requests::MigrateWorld, requests::DrainNode, requests::ListNodes>;

struct Answer {
  /// Set if the request could not be carried out, for instance because its world or its player has gone.
  std::optional<Text> error;
  /// For RunTask.
  std::shared_ptr<const TaskResult> result;
  /// For WriteShared: false if things already were that way.
  bool changed = false;
  /// For recording, pregenerating and the cluster: lines for the sender.
  std::string note;
};

/// The server as commands see it. Commands run outside every world, and reach one only by request.
class CommandHost {
 public:
  virtual ~CommandHost() = default;

  virtual const SharedState& shared() const = 0;
  /// A write shows at once. The host sends it to clients and saves it a moment later.
  virtual Scoreboard& scoreboard() = 0;
  /// Counts the server's ticks, but for frozen ones. The time of day of a group is this plus the group's offset in the
  /// shared state.
  virtual std::uint64_t cycle() const = 0;
  /// A change holds from the next cycle on.
  virtual Tempo& tempo() = 0;
  /// Over the last few seconds.
  virtual TickTimes tick_times(WorldId world) const = 0;
  /// The lines of `tps` and of `lag`, for one world or for the server. No world is woken.
  virtual std::vector<std::string> describe_pace(std::optional<WorldId> world) const = 0;
  virtual std::vector<std::string> describe_lag(std::optional<WorldId> world) const = 0;
  /// Seconds since 1970, by which bans expire.
  virtual std::int64_t unix_time_s() const = 0;
  virtual int max_players() const = 0;
  /// In their order of joining.
  virtual std::vector<OnlinePlayer> players() const = 0;
  /// In their order of creation; the first is the default world.
  virtual std::vector<const WorldInfo*> worlds() const = 0;
  virtual const WorldInfo* find_world(std::string_view name) const = 0;
  virtual const WorldInfo* find_world(WorldId world) const = 0;
  /// A sleeping world has no loaded entities, so selectors need not wake it.
  virtual bool awake(WorldId world) const = 0;
  virtual std::vector<WorldId> worlds_with_quarantine() const = 0;
  virtual bool faults_enabled() const = 0;
  virtual Result<scripts::PluginFolder> read_plugins() const = 0;

  /// Every request gets exactly one Answer, and never from inside this call.
  /// Tasks for one world, or for one player, run in the order of their requests.
  virtual RequestId request(Request request) = 0;

  virtual void tell(Uuid player, Text message) = 0;
  /// To every player, and the log.
  virtual void broadcast(Text message) = 0;
  virtual void show(const std::vector<Uuid>& players, const Display& display) = 0;
  /// To the log alone.
  virtual void log(const Text& message) = 0;
  virtual void kick(Uuid player, Text reason) = 0;
  virtual void stop_server(NodeId node) = 0;
};

}  // namespace orrery::commands
