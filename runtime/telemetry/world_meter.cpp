#include "runtime/telemetry/world_meter.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace orrery {
namespace {

constexpr int window_seconds = 5;
constexpr std::size_t window_ticks = std::size_t{window_seconds} * ticks_per_second;
constexpr int world_history_seconds = 60;
constexpr Nanoseconds tick_period = second / ticks_per_second;

double in_seconds(Nanoseconds span) {
  return static_cast<double>(std::max<Nanoseconds>(span, 0)) / second;
}

/// The figures cover five seconds, so that those of a slow world follow a change as soon as any other's. The last tick
/// counts however old it is.
auto in_window(const std::vector<TickTiming>& ticks, Nanoseconds now) {
  const Nanoseconds newest = std::ranges::max(ticks, {}, &TickTiming::began).began;
  return [first = std::min(newest, now - window_seconds * second)](const auto& tick) { return tick.began >= first; };
}

void add_means(WorldStatus& status, const std::vector<TickTiming>& ticks, Nanoseconds now) {
  const auto counts = in_window(ticks, now);
  double count = 0;
  Nanoseconds first = now;
  Nanoseconds end = now;
  ByPhase<Nanoseconds> sums{};
  for (const TickTiming& tick : ticks) {
    if (counts(tick)) {
      ++count;
      first = std::min(first, tick.began);
      end = std::max(end, tick.began + tick_period);
      std::ranges::transform(sums, tick.phases, sums.begin(), std::plus());
    }
  }
  // Up to now, so a world that hangs falls towards 0.
  status.tps = std::min<double>(ticks_per_second, count * second / static_cast<double>(end - first));
  for (std::size_t phase = 0; phase < sums.size(); ++phase) {
    status.phase_mean_ms[phase] = in_ms(sums[phase]) / count;
    status.tick_mean_ms += status.phase_mean_ms[phase];
  }
}

double percentile_ms(std::vector<Nanoseconds>& times, std::ptrdiff_t percent) {
  const auto nth = times.begin() + std::ssize(times) * percent / 100;
  std::ranges::nth_element(times, nth);
  return in_ms(*nth);
}

void add_percentiles(WorldStatus& status, std::vector<TickTiming> ticks, Nanoseconds now) {
  std::erase_if(ticks, std::not_fn(in_window(ticks, now)));
  std::vector<Nanoseconds> times(ticks.size());
  const auto rank = [&](const auto& time_of, double& p50_ms, double& p99_ms) {
    std::ranges::transform(ticks, times.begin(), time_of);
    p50_ms = percentile_ms(times, 50);
    p99_ms = percentile_ms(times, 99);
  };
  rank(&TickTiming::total, status.tick_p50_ms, status.tick_p99_ms);
  status.tick_max_ms = in_ms(std::ranges::max(times));
  for (std::size_t phase = 0; phase < phase_names.size(); ++phase) {
    rank([phase](const TickTiming& tick) { return tick.phases[phase]; }, status.phase_p50_ms[phase],
         status.phase_p99_ms[phase]);
  }
}

template <class Item>
void keep_last(std::vector<Item>& items, Item item, std::size_t most) {
  if (items.size() == most) {
    items.erase(items.begin());
  }
  items.push_back(std::move(item));
}

}  // namespace

struct WorldMeter::Recent {
  /// A ring.
  std::vector<TickTiming> ticks;
  std::size_t ticks_timed = 0;
  TickHistory history{world_history_seconds};
  CostProfiles profiles;
  std::uint64_t last_save_begun = 0;
  std::optional<Nanoseconds> unsaved_since;
};

WorldMeter::WorldMeter(WorldStatus first)
    : name_(std::move(first.name)),
      node_(std::move(first.node)),
      counts_{.tick = first.tick, .digest = first.digest, .quarantined = first.quarantined} {}

WorldMeter::~WorldMeter() = default;

WorldMeter::Recent& WorldMeter::recent() {
  if (!recent_) {
    recent_ = std::make_unique<Recent>();
  }
  return *recent_;
}

void WorldMeter::tick_ended(const TickTiming& timing, const WorldFigures& counts) {
  began_.store(between_ticks, std::memory_order_relaxed);
  const std::lock_guard lock(mutex_);
  counts_ = counts;
  Recent& kept = recent();
  if (kept.ticks.size() < window_ticks) {
    kept.ticks.push_back(timing);
  } else {
    kept.ticks[kept.ticks_timed % window_ticks] = timing;
  }
  ++kept.ticks_timed;
  kept.history.add(timing);
}

void WorldMeter::tick_abandoned(const std::string& reason) {
  began_.store(between_ticks, std::memory_order_relaxed);
  const std::lock_guard lock(mutex_);
  ++failure_count_;
  keep_last(failures_, {counts_.tick, phase_, "the world's actor", reason, "restarted"}, failures_kept);
  // The answer to a save under way goes to the actor that is gone.
  recent().unsaved_since.reset();
}

void WorldMeter::add_failure(NotedFailure failure) {
  const std::lock_guard lock(mutex_);
  ++failure_count_;
  keep_last(failures_, std::move(failure), failures_kept);
}

void WorldMeter::add_profile(CostProfile profile) {
  auto shared = std::make_shared<const CostProfile>(std::move(profile));
  const std::lock_guard lock(mutex_);
  keep_last(recent().profiles, std::move(shared), window_seconds);
}

void WorldMeter::save_began(std::uint64_t number, Nanoseconds now) {
  const std::lock_guard lock(mutex_);
  Recent& kept = recent();
  kept.last_save_begun = number;
  kept.unsaved_since = kept.unsaved_since.value_or(now);
}

void WorldMeter::save_committed(std::uint64_t number, Nanoseconds now) {
  const std::lock_guard lock(mutex_);
  saved_at_ = now;
  if (recent_) {
    recent_->unsaved_since = number < recent_->last_save_begun ? std::optional(now) : std::nullopt;
  }
}

void WorldMeter::set_state(WorldState state) {
  const std::lock_guard lock(mutex_);
  state_ = state;
  if (state == WorldState::asleep) {
    counts_.players = counts_.entities = counts_.chunks = 0;
    recent_.reset();
  }
}

std::optional<TickProgress> WorldMeter::progress() const {
  const TickProgress now{began_.load(), phase_.load(), unit_.load(), subject_.load()};
  return now.began != between_ticks ? std::optional(now) : std::nullopt;
}

Phase WorldMeter::costliest_phase() const {
  const std::lock_guard lock(mutex_);
  if (began_ != between_ticks || !recent_ || recent_->ticks.empty()) {
    return phase_;
  }
  const auto& phases = recent_->ticks[(recent_->ticks_timed - 1) % window_ticks].phases;
  return static_cast<Phase>(std::max_element(phases.begin(), phases.end()) - phases.begin());
}

WorldStatus WorldMeter::summary(Nanoseconds now) const {
  WorldStatus status{.name = name_, .node = node_};
  if (const auto tick = progress(); tick && now - tick->began >= second) {
    status.stuck = {in_ms(now - tick->began), tick->phase, tick->unit};
  }
  const std::lock_guard lock(mutex_);
  status.state = state_;
  status.tick = counts_.tick;
  status.digest = counts_.digest;
  status.players = counts_.players;
  status.entities = counts_.entities;
  status.chunks = counts_.chunks;
  status.quarantined = counts_.quarantined;
  status.failures = failure_count_;
  if (saved_at_) {
    status.save_age_s = in_seconds(now - *saved_at_);
  }
  if (recent_ && !recent_->ticks.empty()) {
    status.save_pending_s = in_seconds(now - recent_->unsaved_since.value_or(now));
    add_means(status, recent_->ticks, now);
  }
  return status;
}

WorldStatus WorldMeter::status(Nanoseconds now) const {
  WorldStatus status = summary(now);
  std::unique_lock lock(mutex_);
  if (recent_ && !recent_->ticks.empty()) {
    std::vector<TickTiming> ticks = recent_->ticks;
    const CostProfiles profiles = recent_->profiles;
    lock.unlock();
    add_percentiles(status, std::move(ticks), now);
    status.backlog = backlog_of(profiles);
  }
  return status;
}

WorldDetail WorldMeter::detail(Nanoseconds now) const {
  WorldDetail detail{status(now)};
  std::unique_lock lock(mutex_);
  detail.failures = failures_;
  if (recent_) {
    detail.history = recent_->history.until(now);
    const CostProfiles profiles = recent_->profiles;
    lock.unlock();
    detail.costs = costs_of(profiles);
  }
  return detail;
}

}  // namespace orrery
