#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <string_view>
#include <vector>

#include "runtime/telemetry/tick_history.hpp"

namespace orrery {

/// Of all worlds since the start, those that sleep or were deleted too.
struct TickTotals {
  static constexpr std::array<Nanoseconds, 9> bounds{millisecond / 10,  millisecond,       5 * millisecond,
                                                     10 * millisecond,  25 * millisecond,  50 * millisecond,
                                                     100 * millisecond, 250 * millisecond, second};

  /// Ticks by the first bound that they kept within; the last kept within none.
  std::array<std::uint64_t, bounds.size() + 1> ticks{};
  ByPhase<Nanoseconds> phases{};
  std::uint64_t failures = 0;
  /// Estimates, by static names.
  std::map<std::string_view, Nanoseconds> plugins;
};

/// The ticks of every world together. Any thread may call.
class NodeMeter {
 public:
  void add_tick(const TickTiming& timing);
  void add_failures(std::size_t count);
  void add_plugin_time(std::string_view plugin, Nanoseconds time);

  TickTotals totals() const;
  std::vector<TickSecond> history(Nanoseconds now) const;

 private:
  static constexpr int history_seconds = 300;

  mutable std::mutex mutex_;
  TickTotals totals_;
  TickHistory history_{history_seconds};
};

}  // namespace orrery
