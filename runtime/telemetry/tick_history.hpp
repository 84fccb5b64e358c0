#pragma once

#include <cstdint>
#include <vector>

#include "runtime/base/time.hpp"
#include "runtime/telemetry/status.hpp"

namespace orrery {

struct TickTiming {
  Nanoseconds began = 0;
  ByPhase<Nanoseconds> phases{};

  Nanoseconds total() const;
};

/// The ticks that ended in one second of the steady clock.
struct TickSecond {
  std::int64_t number = 0;
  std::uint32_t ticks = 0;
  float longest_ms = 0;
  /// Sums, not means.
  ByPhase<float> phase_ms{};

  ORRERY_FIELDS(number, ticks, longest_ms, phase_ms)
};

/// What the dashboard's charts show as soon as it opens.
class TickHistory {
 public:
  explicit TickHistory(std::int64_t kept_seconds) : kept_seconds_(kept_seconds) {}

  void add(const TickTiming& timing);
  /// Each whole second from the first that is kept to the last before `now`, those without a tick too.
  std::vector<TickSecond> until(Nanoseconds now) const;

 private:
  std::int64_t kept_seconds_;
  std::vector<TickSecond> seconds_;
};

}  // namespace orrery
