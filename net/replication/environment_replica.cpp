#include "net/replication/environment_replica.hpp"

#include <utility>

#include "net/protocol/environment_packets.hpp"
#include "net/protocol/player_packets.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/store/world_log.hpp"

namespace orrery::net {
namespace {

/// Clients count time by themselves; it is sent this often to correct their drift.
constexpr std::uint64_t time_interval_ticks = 20;

}  // namespace

void EnvironmentReplica::apply(const SealedTick& tick, Bytes& out) {
  tick_ = tick.game_tick;
  apply_clock(tick, out);
  if (const auto& changes = tick.log.lane<RowChange<Environment>>(); !changes.empty()) {
    apply_environment(changes.back().after.value_or(Environment{}), out);
  }
  for (const auto& change : tick.log.lane<RowChange<GameRuleValue>>()) {
    rules_[change.key] = change.after ? change.after->value : facts_of(change.key).usual;
    write_game_rule(out, change.key, rules_[change.key]);
  }
}

void EnvironmentReplica::resume(const SealedTick& baseline, ClockNotes clock) {
  Bytes known_already;
  apply(baseline, known_already);
  day_time_ = clock.day_time;
  clock_runs_ = clock.runs;
}

void EnvironmentReplica::apply_clock(const SealedTick& tick, Bytes& out) {
  const bool foreseen = tick.day_time == day_time_ + (clock_runs_ ? 1 : 0);
  clock_runs_ = tick.day_time != day_time_;
  day_time_ = tick.day_time;
  if (!foreseen || tick.tick % time_interval_ticks == 0) {
    write_time(out, tick_, day_time_, clock_runs_);
  }
}

void EnvironmentReplica::apply_environment(const Environment& environment, Bytes& out) {
  const Environment known = std::exchange(environment_, environment);
  if (known.difficulty != environment.difficulty) {
    write_difficulty(out, environment.difficulty);
  }
  if (known.spawn != environment.spawn) {
    write_spawn(out);
  }
  if (known.border != environment.border) {
    write_border(out, environment.border, tick_);
  }
  write_weather(out, known, environment);
}

void EnvironmentReplica::write_all(Bytes& out) {
  write_time(out, tick_, day_time_, clock_runs_);
  write_difficulty(out, environment_.difficulty);
  write_border(out, environment_.border, tick_);
  write_weather(out, {}, environment_);
  // A client keeps these from its last world, so the usual values go too.
  for (const auto& [rule, value] : rules_) {
    write_game_rule(out, rule, value);
  }
  write_spawn(out);
}

void EnvironmentReplica::write_spawn(Bytes& out) {
  if (!environment_.spawn && !generated_spawn_) {
    generated_spawn_ = Placement{spawn_of(*world_).corner()};
  }
  write_spawn_point(out, world_->name, environment_.spawn ? *environment_.spawn : *generated_spawn_);
}

}  // namespace orrery::net
