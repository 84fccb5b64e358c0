#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "runtime/telemetry/status.hpp"

namespace orrery {

/// What a node says of itself.
struct NodeFigures {
  bool ready = false;
  bool lease_held = false;
  bool draining = false;
  /// Those that it runs.
  std::size_t worlds = 0;
  std::size_t players = 0;
  std::size_t entities = 0;
  std::size_t chunks = 0;
  std::optional<double> lowest_tps;
  double cycle_ms = 0;
  double cpu_s = 0;
  std::size_t resident_bytes = 0;
  std::uint64_t failures = 0;
  std::uint64_t migrations = 0;
  std::uint64_t failovers = 0;
  std::optional<std::string> save_error;

  ORRERY_FIELDS(ready, lease_held, draining, worlds, players, entities, chunks, lowest_tps, cycle_ms, cpu_s,
                resident_bytes, failures, migrations, failovers, save_error)
};

struct NodeStatus {
  std::string name;
  /// It is the one that was asked.
  bool self = false;
  bool seat = false;
  /// None while it is silent.
  std::optional<NodeFigures> figures;
};

/// All that does not concern a cluster. `overview` is that of `own`.
NodeFigures figures_of(const StatusSource& own, const Overview& overview);

}  // namespace orrery
