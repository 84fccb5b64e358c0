#include "runtime/telemetry/overview.hpp"

#include <algorithm>
#include <ctime>
#include <fstream>

#include <fmt/core.h>
#include <unistd.h>

namespace orrery {
namespace {

constexpr double tick_budget_ms = 1000.0 / ticks_per_second;
/// One hiccup in the last five seconds is not lag.
constexpr double lowest_healthy_tps = 18;

ServerHealth health_of_ticks(const Overview& overview) {
  if (!overview.costliest.empty() && overview.costliest.front().stuck) {
    return ServerHealth::hung;
  }
  if (overview.costliest.empty() || !overview.lowest_tps) {
    return ServerHealth::idle;
  }
  if (*overview.lowest_tps >= lowest_healthy_tps) {
    return ServerHealth::healthy;
  }
  return overview.cycle_ms > tick_budget_ms / 2 ? ServerHealth::lagging : ServerHealth::late;
}

std::string verdict_on_ticks(const Overview& overview) {
  const ServerHealth health = health_of_ticks(overview);
  if (health == ServerHealth::idle) {
    return "No world is ticking";
  }
  const WorldStatus& world = overview.costliest.front();
  if (world.stuck) {
    return fmt::format("{} has been in one tick for {:.0f} s", world.name, world.stuck->ms / 1000);
  }
  const double tps = overview.lowest_tps.value_or(0);
  if (health == ServerHealth::healthy) {
    return fmt::format("Every world keeps up; the costliest is {}, at {:.2f} ms a tick", world.name,
                       world.tick_mean_ms);
  }
  if (health == ServerHealth::late) {
    return fmt::format("Down to {:.1f} TPS, but ticks are short: the machine is busy, or the tick rate is set low",
                       tps);
  }
  if (world.tick_mean_ms < overview.cycle_ms / 4) {
    return fmt::format("Down to {:.1f} TPS: no one world stands out, but together they take {:.1f} ms a tick", tps,
                       overview.cycle_ms);
  }
  return fmt::format("Down to {:.1f} TPS: {} takes {:.1f} ms a tick, {:.0f}% of the time of all worlds", tps,
                     world.name, world.tick_mean_ms, 100 * world.tick_mean_ms / overview.cycle_ms);
}

}  // namespace

void Overview::add(const WorldStatus& world) {
  ++worlds[static_cast<std::size_t>(world.state)];
  players += world.players;
  entities += world.entities;
  chunks += world.chunks;
  cycle_ms += world.tick_mean_ms;
  longest_save_pending_s = std::max(longest_save_pending_s, world.save_pending_s);
  // At 0 it has only just woken, and has yet to tick.
  if (world.tps > 0) {
    lowest_tps = std::min(lowest_tps.value_or(world.tps), world.tps);
  }
}

ServerHealth health_of(const Overview& overview) {
  const ServerHealth health = health_of_ticks(overview);
  const bool seems_well = health == ServerHealth::idle || health == ServerHealth::healthy;
  return seems_well && !overview.silent_nodes.empty() ? ServerHealth::partial : health;
}

std::string verdict_on(const Overview& overview) {
  std::string silent;
  for (const std::string& node : overview.silent_nodes) {
    silent += (silent.empty() ? "No answer from node " : ", ") + node;
  }
  return (silent.empty() ? "" : silent + ". On the others: ") + verdict_on_ticks(overview);
}

ProcessUsage process_usage() {
  std::size_t virtual_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> virtual_pages >> resident_pages;
  return {static_cast<double>(std::clock()) / CLOCKS_PER_SEC, resident_pages * sysconf(_SC_PAGESIZE)};
}

}  // namespace orrery
