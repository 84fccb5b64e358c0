#pragma once

#include <map>

#include "net/replication/notes.hpp"
#include "runtime/base/bytes.hpp"
#include "worlds/model/environment.hpp"

namespace orrery {
struct SealedTick;
struct WorldInfo;
}  // namespace orrery

namespace orrery::net {

/// What clients know of a world as a whole: its time, weather, border, spawn and rules.
class EnvironmentReplica {
 public:
  explicit EnvironmentReplica(const WorldInfo& world) : world_(&world) {}

  /// Writes what those who are in the world must now be told.
  void apply(const SealedTick& tick, Bytes& out);
  /// For one who enters on the tick last applied.
  void write_all(Bytes& out);

  ClockNotes notes() const { return {day_time_, clock_runs_}; }
  /// In place of the first `apply`.
  void resume(const SealedTick& baseline, ClockNotes clock);

 private:
  void apply_clock(const SealedTick& tick, Bytes& out);
  void apply_environment(const Environment& environment, Bytes& out);
  void write_spawn(Bytes& out);

  const WorldInfo* world_;
  Environment environment_;
  std::map<GameRule, std::int32_t> rules_{{GameRule::immediate_respawn, 0}, {GameRule::limited_crafting, 0}};
  std::optional<Placement> generated_spawn_;
  std::uint64_t tick_ = 0;
  std::int64_t day_time_ = -1;
  bool clock_runs_ = true;
};

}  // namespace orrery::net
