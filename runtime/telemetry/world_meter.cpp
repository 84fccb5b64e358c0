#include "runtime/telemetry/world_meter.hpp"

#include <algorithm>
#include <numeric>

namespace orrery {
namespace {

constexpr std::size_t window_ticks = 5 * ticks_per_second;
constexpr Nanoseconds tick_period = second / ticks_per_second;

/// Ticks a second since the oldest of the last five seconds, so a world that hangs falls towards 0.
double rate_of(std::vector<TickTiming>& ticks, Nanoseconds now) {
  std::sort(ticks.begin(), ticks.end(), [](const auto& left, const auto& right) { return left.began < right.began; });
  auto first =
      std::find_if(ticks.begin(), ticks.end(), [now](const auto& tick) { return now - tick.began <= 5 * second; });
  first = first == ticks.end() ? first - 1 : first;
  const Nanoseconds span = std::max(now, ticks.back().began + tick_period) - first->began;
  return std::min<double>(ticks_per_second,
                          static_cast<double>(ticks.end() - first) * second / static_cast<double>(span));
}

}  // namespace

Nanoseconds TickTiming::total() const {
  return std::accumulate(phases.begin(), phases.end(), Nanoseconds{0});
}

void WorldMeter::tick_ended(const TickTiming& timing, const WorldStatus& figures) {
  began_.store(between_ticks, std::memory_order_relaxed);
  const std::lock_guard lock(mutex_);
  status_.tick = figures.tick;
  status_.digest = figures.digest;
  status_.players = figures.players;
  status_.entities = figures.entities;
  status_.chunks = figures.chunks;
  status_.failures += figures.failures;
  if (recent_.size() < window_ticks) {
    recent_.push_back(timing);
  } else {
    recent_[ticks_timed_ % window_ticks] = timing;
  }
  ++ticks_timed_;
}

void WorldMeter::tick_abandoned() {
  began_.store(between_ticks, std::memory_order_relaxed);
  const std::lock_guard lock(mutex_);
  ++status_.failures;
}

void WorldMeter::set_state(WorldState state) {
  const std::lock_guard lock(mutex_);
  status_.state = state;
  if (state == WorldState::asleep) {
    status_.players = status_.entities = status_.chunks = ticks_timed_ = 0;
    recent_ = std::vector<TickTiming>();
  }
}

std::optional<TickProgress> WorldMeter::progress() const {
  const TickProgress now{began_.load(), phase_.load(), unit_.load(), subject_.load()};
  return now.began != between_ticks ? std::optional(now) : std::nullopt;
}

Phase WorldMeter::costliest_phase() const {
  const std::lock_guard lock(mutex_);
  if (began_ != between_ticks || recent_.empty()) {
    return phase_;
  }
  const auto& phases = recent_[(ticks_timed_ - 1) % window_ticks].phases;
  return static_cast<Phase>(std::max_element(phases.begin(), phases.end()) - phases.begin());
}

WorldStatus WorldMeter::status(Nanoseconds now) const {
  std::unique_lock lock(mutex_);
  WorldStatus status = status_;
  std::vector<TickTiming> ticks = recent_;
  lock.unlock();
  if (ticks.empty()) {
    return status;
  }
  status.tps = rate_of(ticks, now);
  std::vector<Nanoseconds> totals;
  for (const TickTiming& tick : ticks) {
    totals.push_back(tick.total());
    for (std::size_t phase = 0; phase < tick.phases.size(); ++phase) {
      status.phase_mean_ms[phase] += in_ms(tick.phases[phase]) / static_cast<double>(ticks.size());
    }
  }
  std::sort(totals.begin(), totals.end());
  status.tick_p50_ms = in_ms(totals[totals.size() / 2]);
  status.tick_p99_ms = in_ms(totals[totals.size() * 99 / 100]);
  return status;
}

}  // namespace orrery
