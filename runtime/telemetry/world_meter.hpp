#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "runtime/base/time.hpp"
#include "runtime/telemetry/status.hpp"

namespace orrery {

struct TickTiming {
  Nanoseconds began = 0;
  std::array<Nanoseconds, phase_names.size()> phases{};

  Nanoseconds total() const;
};

/// Where a tick is, as seen from another thread. The parts may be a unit apart.
struct TickProgress {
  Nanoseconds began = 0;
  Phase phase{};
  const char* unit = "";
  std::uint64_t subject = 0;
};

/// One world's figures. Its actor writes them and any thread reads them; no lock is held while a tick runs.
class WorldMeter {
 public:
  explicit WorldMeter(WorldStatus first) : status_(std::move(first)) {}

  void tick_began(Nanoseconds now) { began_.store(now, std::memory_order_relaxed); }
  void phase_began(Phase phase) { phase_.store(phase, std::memory_order_relaxed); }
  void unit_began(const char* kind, std::uint64_t subject) {
    unit_.store(kind, std::memory_order_relaxed);
    subject_.store(subject, std::memory_order_relaxed);
  }
  /// Takes the counts from `figures`, and adds its failures to the earlier ones.
  void tick_ended(const TickTiming& timing, const WorldStatus& figures);
  /// For a tick that will never end, because its actor crashed.
  void tick_abandoned();
  void set_state(WorldState state);

  /// None between ticks.
  std::optional<TickProgress> progress() const;
  WorldStatus status(Nanoseconds now) const;
  /// The phase that a tick under way is in, or else the one that took longest in the last.
  Phase costliest_phase() const;

 private:
  static constexpr Nanoseconds between_ticks = -1;

  std::atomic<Nanoseconds> began_ = between_ticks;
  std::atomic<Phase> phase_ = Phase::input;
  std::atomic<const char*> unit_ = "";
  std::atomic<std::uint64_t> subject_ = 0;

  mutable std::mutex mutex_;
  WorldStatus status_;
  /// A ring, empty while the world sleeps.
  std::vector<TickTiming> recent_;
  std::size_t ticks_timed_ = 0;
};

}  // namespace orrery
