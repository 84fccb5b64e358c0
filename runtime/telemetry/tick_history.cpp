#include "runtime/telemetry/tick_history.hpp"

#include <algorithm>
#include <numeric>

namespace orrery {

Nanoseconds TickTiming::total() const {
  return std::accumulate(phases.begin(), phases.end(), Nanoseconds{0});
}

void TickHistory::add(const TickTiming& timing) {
  const Nanoseconds total = timing.total();
  const std::int64_t number = (timing.began + total) / second;
  // A tick from another thread may be told a moment late; it then counts for the newer second.
  if (seconds_.empty() || seconds_.back().number < number) {
    std::erase_if(seconds_, [&](const TickSecond& old) { return old.number < number - kept_seconds_; });
    seconds_.push_back({number});
  }
  TickSecond& latest = seconds_.back();
  ++latest.ticks;
  latest.longest_ms = std::max(latest.longest_ms, static_cast<float>(in_ms(total)));
  for (std::size_t phase = 0; phase < timing.phases.size(); ++phase) {
    latest.phase_ms[phase] += static_cast<float>(in_ms(timing.phases[phase]));
  }
}

std::vector<TickSecond> TickHistory::until(Nanoseconds now) const {
  const std::int64_t end = now / second;
  const std::int64_t first = seconds_.empty() ? end : std::clamp(seconds_.front().number, end - kept_seconds_, end);
  std::vector<TickSecond> all(end - first);
  for (std::int64_t number = first; number < end; ++number) {
    all[number - first].number = number;
  }
  for (const TickSecond& kept : seconds_) {
    if (kept.number >= first && kept.number < end) {
      all[kept.number - first] = kept;
    }
  }
  return all;
}

}  // namespace orrery
