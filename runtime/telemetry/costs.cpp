#include "runtime/telemetry/costs.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

namespace orrery {
namespace {

using CostByWork = std::map<TimedWork, double>;

std::vector<WorkCost> costliest_first(const CostByWork& costs) {
  std::vector<WorkCost> ranked;
  ranked.reserve(costs.size());
  for (const auto& [work, ms] : costs) {
    ranked.push_back({work, ms});
  }
  std::ranges::stable_sort(ranked, std::greater(), &WorkCost::ms);
  return ranked;
}

/// Chance can put the estimates above what their phase took, and they are then scaled down to it.
void add_profile(const CostProfile& profile, double ticks, CostByWork& kinds,
                 std::map<ChunkPlace, CostByWork>& chunks) {
  ByPhase<Nanoseconds> estimated{};
  for (const CostProfile::Estimate& estimate : profile.estimates) {
    estimated[static_cast<std::size_t>(estimate.work.phase)] += estimate.time;
  }
  ByPhase<double> scales{};
  for (std::size_t phase = 0; phase < scales.size(); ++phase) {
    const Nanoseconds rest = profile.phases[phase] - estimated[phase];
    scales[phase] = rest < 0 ? in_ms(profile.phases[phase]) / in_ms(estimated[phase]) : 1;
    if (rest > 0) {
      kinds[{static_cast<Phase>(phase), rest_of_phase}] += in_ms(rest) / ticks;
    }
  }
  for (const auto& [work, chunk, time] : profile.estimates) {
    const double ms = in_ms(time) * scales[static_cast<std::size_t>(work.phase)] / ticks;
    kinds[work] += ms;
    if (chunk) {
      chunks[*chunk][work] += ms;
    }
  }
}

}  // namespace

TickCosts costs_of(const CostProfiles& profiles) {
  double ticks = 0;
  for (const auto& profile : profiles) {
    ticks += static_cast<double>(profile->ticks);
  }
  CostByWork kinds;
  std::map<ChunkPlace, CostByWork> chunks;
  for (const auto& profile : profiles) {
    add_profile(*profile, ticks, kinds, chunks);
  }

  TickCosts costs{.kinds = costliest_first(kinds)};
  for (const WorkCost& kind : costs.kinds) {
    costs.tick_ms += kind.ms;
  }
  costs.chunks.reserve(chunks.size());
  for (const auto& [at, by_work] : chunks) {
    const std::vector<WorkCost> ranked = costliest_first(by_work);
    ChunkCost& chunk = costs.chunks.emplace_back(ChunkCost{at, 0, ranked.front()});
    for (const WorkCost& kind : ranked) {
      chunk.ms += kind.ms;
    }
  }
  std::ranges::stable_sort(costs.chunks, std::greater(), &ChunkCost::ms);
  return costs;
}

std::vector<LimitLoad> backlog_of(const CostProfiles& profiles) {
  std::vector<LimitLoad> backlog;
  for (const auto& profile : profiles) {
    backlog.resize(profile->limits.size());
    for (std::size_t index = 0; index < backlog.size(); ++index) {
      LimitLoad& load = backlog[index];
      load = {profile->limits[index].name, profile->limits[index].limit,
              std::max<std::size_t>(load.used, profile->peaks[index].used),
              std::max<std::size_t>(load.waiting, profile->peaks[index].waiting)};
    }
  }
  return backlog;
}

}  // namespace orrery
