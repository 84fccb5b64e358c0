#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "runtime/base/time.hpp"
#include "runtime/telemetry/costs.hpp"
#include "runtime/telemetry/status.hpp"
#include "runtime/telemetry/tick_history.hpp"
#include "runtime/tick/world_figures.hpp"

namespace orrery {

/// Where a tick is, as seen from another thread. The parts may be a unit apart.
struct TickProgress {
  Nanoseconds began = 0;
  Phase phase{};
  const char* unit = "";
  std::uint64_t subject = 0;
};

struct NotedFailure {
  std::uint64_t tick = 0;
  Phase phase{};
  std::string unit;
  std::string error;
  std::string consequence;

  ORRERY_FIELDS(tick, phase, unit, error, consequence)
};

struct WorldDetail {
  WorldStatus status;
  TickCosts costs;
  std::vector<TickSecond> history;
  /// The newest last.
  std::vector<NotedFailure> failures;

  ORRERY_FIELDS(status, costs, history, failures)
};

/// One world's figures. Its actor writes them and any thread reads them; no lock is held while a tick runs.
class WorldMeter {
 public:
  static constexpr std::size_t failures_kept = 16;

  /// Takes the names and the counts from `first`.
  explicit WorldMeter(WorldStatus first);
  ~WorldMeter();

  void tick_began(Nanoseconds now) { began_.store(now, std::memory_order_relaxed); }
  void phase_began(Phase phase) { phase_.store(phase, std::memory_order_relaxed); }
  void unit_began(const char* kind, std::uint64_t subject) {
    unit_.store(kind, std::memory_order_relaxed);
    subject_.store(subject, std::memory_order_relaxed);
  }
  void tick_ended(const TickTiming& timing, const WorldFigures& counts);
  /// For a tick that will never end, because its actor crashed.
  void tick_abandoned(const std::string& reason);
  void add_failure(NotedFailure failure);
  void add_profile(CostProfile profile);
  void save_began(std::uint64_t number, Nanoseconds now);
  void save_committed(std::uint64_t number, Nanoseconds now);
  void set_state(WorldState state);

  const std::string& name() const { return name_; }
  /// None between ticks.
  std::optional<TickProgress> progress() const;
  /// The status without its percentiles and its backlog, which are most of its cost.
  WorldStatus summary(Nanoseconds now) const;
  WorldStatus status(Nanoseconds now) const;
  WorldDetail detail(Nanoseconds now) const;
  /// The phase that a tick under way is in, or else the one that took longest in the last.
  Phase costliest_phase() const;

 private:
  struct Recent;

  static constexpr Nanoseconds between_ticks = -1;

  /// With the lock held.
  Recent& recent();

  const std::string name_;
  const std::string node_;
  std::atomic<Nanoseconds> began_ = between_ticks;
  std::atomic<Phase> phase_ = Phase::input;
  std::atomic<const char*> unit_ = "";
  std::atomic<std::uint64_t> subject_ = 0;

  mutable std::mutex mutex_;
  WorldState state_ = WorldState::asleep;
  WorldFigures counts_;
  std::uint64_t failure_count_ = 0;
  std::vector<NotedFailure> failures_;
  std::optional<Nanoseconds> saved_at_;
  /// Null while the world sleeps.
  std::unique_ptr<Recent> recent_;
};

}  // namespace orrery
