#include "runtime/telemetry/node_meter.hpp"

#include <algorithm>
#include <functional>

namespace orrery {

void NodeMeter::add_tick(const TickTiming& timing) {
  const auto bucket = std::ranges::lower_bound(TickTotals::bounds, timing.total()) - TickTotals::bounds.begin();
  const std::lock_guard lock(mutex_);
  ++totals_.ticks[bucket];
  std::ranges::transform(totals_.phases, timing.phases, totals_.phases.begin(), std::plus());
  history_.add(timing);
}

void NodeMeter::add_failures(std::size_t count) {
  const std::lock_guard lock(mutex_);
  totals_.failures += count;
}

void NodeMeter::add_plugin_time(std::string_view plugin, Nanoseconds time) {
  const std::scoped_lock lock(mutex_);
  totals_.plugins[plugin] += time;
}

TickTotals NodeMeter::totals() const {
  const std::lock_guard lock(mutex_);
  return totals_;
}

std::vector<TickSecond> NodeMeter::history(Nanoseconds now) const {
  const std::lock_guard lock(mutex_);
  return history_.until(now);
}

}  // namespace orrery
