#include "runtime/telemetry/node_status.hpp"

#include "runtime/telemetry/overview.hpp"

namespace orrery {

NodeFigures figures_of(const StatusSource& own, const Overview& overview) {
  const ProcessUsage usage = process_usage();
  const auto [awake, asleep, detached] = overview.worlds;
  return {.ready = own.ready(),
          .worlds = awake + detached,
          .players = overview.players,
          .entities = overview.entities,
          .chunks = overview.chunks,
          .lowest_tps = overview.lowest_tps,
          .cycle_ms = overview.cycle_ms,
          .cpu_s = usage.cpu_s,
          .resident_bytes = usage.resident_bytes,
          .failures = overview.totals.failures,
          .save_error = own.save_error()};
}

}  // namespace orrery
