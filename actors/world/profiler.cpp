#include "actors/world/profiler.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <mutex>
#include <set>
#include <string_view>
#include <utility>

#include "actors/limits.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/tick/limits.hpp"

namespace orrery::actors {
namespace {

namespace tick_limits = orrery::limits;

/// In the order of Limit.
constexpr auto named_limits = std::to_array<NamedLimit>({
    {"put_off_updates", tick_limits::block_updates_per_step},
    {"block_ticks", tick_limits::timers_per_tick},
    {"fluid_ticks", tick_limits::timers_per_tick},
    {"block_events", tick_limits::timers_per_tick},
    {"services", tick_limits::services_per_tick},
    {"block_updates", tick_limits::block_updates_per_step},
    {"random_ticks", tick_limits::random_ticks_per_tick},
    {"inputs", tick_limits::inputs_per_tick},
    {"commands", tick_limits::orders_per_tick},
    {"arrivals", tick_limits::arrivals_per_tick},
    {"departures", tick_limits::departures_per_tick},
    {"unacknowledged_departures", tick_limits::unacknowledged_departures},
    {"entity_updates", tick_limits::entity_updates_per_tick},
    {"despawns", tick_limits::despawns_per_tick},
    {"blast_rays", tick_limits::blast_rays_per_tick},
    {"path_nodes", path_nodes_per_tick},
    {"portals_built", tick_limits::portals_built_per_tick},
    {"plugin_steps", tick_limits::plugin_steps_per_tick},
    {"chunk_loads", tick_limits::chunk_loads_under_way},
    {"chunk_unloads", tick_limits::chunk_unloads_per_tick},
    {"replication_lag", limits::replication_lag_ticks},
});
static_assert(named_limits.size() == limit_count);

/// It remembers about a second, which spans the rhythms of hoppers and clocks.
constexpr double pace_kept_per_tick = 0.95;
constexpr double longest_stride = 4'096;

}  // namespace

std::size_t Profiler::SourceHash::operator()(const Source& source) const {
  const ChunkPlace chunk = source.chunk.value_or(ChunkPlace{});
  return combine(std::hash<std::string_view>()(source.work.kind), ChunkPos{chunk.x, chunk.z}.packed());
}

void Profiler::phase_began(Phase phase) {
  phase_ = phase;
  const Pace& pace = paces_[static_cast<std::size_t>(phase)];
  stride_ = static_cast<int>(std::clamp(time_per_pick * pace.units / std::max(pace.time, 1.0), 1.0, longest_stride));
  units_ = 0;
  next_pick_ = random_.between(1, stride_);
}

void Profiler::phase_ended(Nanoseconds took) {
  Pace& pace = paces_[static_cast<std::size_t>(phase_)];
  pace = {pace.units * pace_kept_per_tick + static_cast<double>(units_),
          pace.time * pace_kept_per_tick + static_cast<double>(took)};
}

void Profiler::pick_began(const char* work, UnitSite site) {
  picked_ = {{phase_, work, site.kind}};
  if (site.chunk) {
    picked_.chunk = {site.chunk->x, site.chunk->z};
  }
  picked_at_ = clock_.now();
}

void Profiler::pick_ended() {
  if (picked_.work.unit != "plugin") {
    estimates_[picked_] += (clock_.now() - picked_at_) * stride_;
  }
  next_pick_ = units_ + stride_;
}

void Profiler::plugin_began() {
  plugin_began_at_ = clock_.now();
}

void Profiler::plugin_ended(std::string_view plugin) {
  const Nanoseconds took = clock_.now() - plugin_began_at_;
  const std::string_view name = lasting_name(plugin);
  estimates_[{{phase_, "plugin", name}}] += took;
  plugin_times_[name] += took;
  // The unit that a guard or a command runs in is not blamed for it.
  picked_at_ += took;
}

std::string_view Profiler::lasting_name(std::string_view name) {
  if (const auto known = std::ranges::find(names_, name); known != names_.end()) {
    return *known;
  }
  // Profiles outlive their world and its plugins.
  static std::mutex mutex;
  static std::set<std::string> all;
  const std::scoped_lock lock(mutex);
  return names_.emplace_back(*all.emplace(name).first);
}

void Profiler::charge(const char* work, Nanoseconds time) {
  estimates_[{{phase_, work}}] += time;
}

void Profiler::tick_ended(const TickTiming& timing, WorldMeter& meter) {
  if (profile_.ticks == 0) {
    profile_began_ = timing.began;
  }
  ++profile_.ticks;
  std::ranges::transform(profile_.phases, timing.phases, profile_.phases.begin(), std::plus());
  if (timing.began + std::max(timing.total(), limits::tick_period) - profile_began_ < second) {
    return;
  }
  profile_.estimates.reserve(estimates_.size());
  for (const auto& [source, time] : estimates_) {
    profile_.estimates.push_back({source.work, source.chunk, time});
  }
  estimates_.clear();
  profile_.limits = named_limits;
  profile_.peaks.reserve(limit_count);
  for (const auto [used, waiting] : std::exchange(peaks_, {})) {
    profile_.peaks.push_back({static_cast<std::uint32_t>(used), static_cast<std::uint32_t>(waiting)});
  }
  meter.add_profile(std::exchange(profile_, {}));
}

}  // namespace orrery::actors
