#include "runtime/telemetry/lag_report.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "runtime/telemetry/overview.hpp"
#include "runtime/telemetry/world_meter.hpp"

namespace orrery {
namespace {

constexpr std::size_t worlds_listed = 5;
constexpr std::size_t causes_listed = 3;

std::string pace_line(const WorldStatus& world) {
  if (world.state == WorldState::asleep) {
    return world.name + " is asleep";
  }
  if (world.silent) {
    return fmt::format("{} was last on node {}, which does not answer", world.name, world.node);
  }
  const std::string name = world.node == lone_node_name ? world.name : world.name + " on " + world.node;
  return fmt::format("{}: {:.1f} TPS{}, {:.2f} ms a tick (p50 {:.2f}, p99 {:.2f}); players {}, entities {}, chunks {}",
                     name, world.tps, world.state == WorldState::detached ? ", detached" : "", world.tick_mean_ms,
                     world.tick_p50_ms, world.tick_p99_ms, world.players, world.entities, world.chunks);
}

std::string share_of(double ms, double whole_ms) {
  return fmt::format("{:.2f} ms ({:.0f}%)", ms, whole_ms > 0 ? 100 * ms / whole_ms : 0);
}

std::string label_of(const TimedWork& work) {
  return work.kind.empty() ? fmt::format("{} ({})", work.unit, name_of(work.phase))
                           : fmt::format("{} ({})", work.kind, work.unit);
}

void add_causes(std::vector<std::string>& lines, const WorldDetail& world) {
  const WorldStatus& status = world.status;
  if (status.stuck) {
    lines.push_back(fmt::format("Stuck for {:.0f} s in the {} phase, at: {}", status.stuck->ms / 1000,
                                name_of(status.stuck->phase), status.stuck->unit));
    return;
  }
  const auto* phase = std::ranges::max_element(status.phase_mean_ms);
  lines.push_back(fmt::format("Phase {}: {}", phase_names[phase - status.phase_mean_ms.data()],
                              share_of(*phase, status.tick_mean_ms)));
  const TickCosts& costs = world.costs;
  for (std::size_t rank = 0; rank < std::min(causes_listed, costs.chunks.size()); ++rank) {
    const auto& [at, ms, costliest] = costs.chunks[rank];
    lines.push_back(fmt::format("Chunk {} {} (around x {}, z {}): {}, most of all {}", at.x, at.z, at.x * 16 + 8,
                                at.z * 16 + 8, share_of(ms, costs.tick_ms), label_of(costliest.work)));
  }
  for (std::size_t rank = 0; rank < std::min(causes_listed, costs.kinds.size()); ++rank) {
    const auto& [work, ms] = costs.kinds[rank];
    lines.push_back(fmt::format("Kind {}: {}", label_of(work), share_of(ms, costs.tick_ms)));
  }
  for (const LimitLoad& load : status.backlog) {
    if (load.waiting > 0) {
      lines.push_back(
          fmt::format("Backlog of {}: {} waiting, with a limit of {}", load.name, load.waiting, load.limit));
    }
  }
}

}  // namespace

std::vector<std::string> pace_report(const StatusSource& status, const std::optional<std::string>& world) {
  if (const auto detail = world ? status.detail(*world) : std::nullopt) {
    return {pace_line(detail->status)};
  }
  const Overview overview = status.overview(worlds_listed);
  const auto [awake, asleep, detached] = overview.worlds;
  std::vector<std::string> lines{verdict_on(overview),
                                 fmt::format("Worlds: {} awake, {} detached, {} asleep", awake, detached, asleep)};
  std::ranges::transform(overview.costliest, std::back_inserter(lines), pace_line);
  return lines;
}

std::vector<std::string> lag_report(const StatusSource& status, const std::optional<std::string>& world) {
  std::vector<std::string> lines;
  std::string name = world.value_or("");
  if (!world) {
    const Overview overview = status.overview(1);
    lines.push_back(verdict_on(overview));
    name = overview.costliest.empty() ? "" : overview.costliest.front().name;
  }
  if (const auto detail = status.detail(name)) {
    lines.push_back(pace_line(detail->status));
    if (detail->status.state != WorldState::asleep && !detail->status.silent) {
      add_causes(lines, *detail);
    }
  }
  return lines;
}

}  // namespace orrery
