#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/fields.hpp"
#include "runtime/tick/phase.hpp"

namespace orrery {

/// The name of a server that is in no cluster.
inline constexpr const char* lone_node_name = "local";

enum class WorldState : std::uint8_t { awake, asleep, detached };

inline constexpr std::array<std::string_view, 3> world_state_names{"awake", "asleep", "detached"};

template <class Value>
using ByPhase = std::array<Value, phase_names.size()>;

/// How near a world's ticks have come to one limit: the most that one used, and the most that had to wait.
struct LimitLoad {
  std::string_view name;
  std::size_t limit = 0;
  std::size_t used = 0;
  std::size_t waiting = 0;

  ORRERY_FIELDS(name, limit, used, waiting)
};

/// A tick that has been under way for a second or more.
struct StuckTick {
  double ms = 0;
  Phase phase{};
  std::string_view unit;

  ORRERY_FIELDS(ms, phase, unit)
};

struct WorldStatus {
  std::string name;
  WorldState state = WorldState::asleep;
  /// In a cluster, empty while it sleeps.
  std::string node;
  std::uint64_t tick = 0;
  std::uint64_t digest = 0;
  std::size_t players = 0;
  std::size_t entities = 0;
  std::size_t chunks = 0;
  std::uint64_t failures = 0;
  /// From here to the backlog, over the last five seconds of ticks.
  double tps = 0;
  double tick_p50_ms = 0;
  double tick_p99_ms = 0;
  ByPhase<double> phase_mean_ms{};
  ByPhase<double> phase_p50_ms{};
  ByPhase<double> phase_p99_ms{};
  double tick_mean_ms = 0;
  double tick_max_ms = 0;
  std::vector<LimitLoad> backlog;

  std::size_t quarantined = 0;
  /// Since its last save became durable. None before the first of this run.
  std::optional<double> save_age_s;
  /// For how long a snapshot has waited for the disk.
  double save_pending_s = 0;
  std::optional<StuckTick> stuck;
  /// Its node does not answer, and these figures are from before.
  bool silent = false;

  /// What worlds are ranked by.
  double cost_ms() const { return stuck ? stuck->ms : tick_mean_ms; }

  ORRERY_FIELDS(name, state, node, tick, digest, players, entities, chunks, failures, tps, tick_p50_ms, tick_p99_ms,
                phase_mean_ms, phase_p50_ms, phase_p99_ms, tick_mean_ms, tick_max_ms, backlog, quarantined, save_age_s,
                save_pending_s, stuck, silent)
};

struct ActorStatus {
  std::string name;
  std::string kind;
  std::string node;
  std::uint64_t mailbox = 0;
  std::uint64_t handled = 0;
  double busy_ms = 0;
  std::uint64_t restarts = 0;

  ORRERY_FIELDS(name, kind, node, mailbox, handled, busy_ms, restarts)
};

/// All the actors of one kind. The last three count those that have ended too.
struct ActorTotals {
  std::string kind;
  std::uint64_t actors = 0;
  std::uint64_t mailbox = 0;
  std::uint64_t deepest_mailbox = 0;
  std::uint64_t handled = 0;
  double busy_ms = 0;
  std::uint64_t restarts = 0;
};

struct Overview;
struct TickSecond;
struct WorldDetail;

/// What operators can see. Any thread may call, and no call waits for a tick or wakes a world.
class StatusSource {
 public:
  virtual ~StatusSource() = default;
  /// Whether a player could join now.
  virtual bool ready() const = 0;
  /// Why the last commit failed, for as long as saving fails.
  virtual std::optional<std::string> save_error() const = 0;
  /// In their order of creation.
  virtual std::vector<WorldStatus> worlds() const = 0;
  virtual std::vector<ActorStatus> actors() const = 0;
  virtual std::vector<ActorTotals> actor_totals() const = 0;
  /// It costs nothing for a sleeping world.
  virtual Overview overview(std::size_t costliest_count) const = 0;
  /// The ticks of all worlds together.
  virtual std::vector<TickSecond> history() const = 0;
  virtual std::optional<WorldDetail> detail(std::string_view world) const = 0;
};

}  // namespace orrery
