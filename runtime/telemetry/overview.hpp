#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/telemetry/node_meter.hpp"
#include "runtime/telemetry/status.hpp"

namespace orrery {

/// The whole server, in a size that does not grow with its worlds.
struct Overview {
  /// By WorldState.
  std::array<std::size_t, world_state_names.size()> worlds{};
  std::size_t players = 0;
  std::size_t entities = 0;
  std::size_t chunks = 0;
  /// None while no world ticks.
  std::optional<double> lowest_tps;
  /// The mean ticks of all worlds, added up.
  double cycle_ms = 0;
  double longest_save_pending_s = 0;
  TickTotals totals;
  /// The costliest first.
  std::vector<WorldStatus> costliest;
  /// Their worlds are counted, and nothing else of them.
  std::vector<std::string> silent_nodes;

  /// Counts an awake world in.
  void add(const WorldStatus& world);
};

enum class ServerHealth : std::uint8_t { idle, healthy, late, lagging, hung, partial };

inline constexpr std::array<std::string_view, 6> health_names{"idle", "healthy", "late", "lagging", "hung", "partial"};

/// These two need the costliest world in the overview.
ServerHealth health_of(const Overview& overview);
/// One sentence, which the dashboard and the console share.
std::string verdict_on(const Overview& overview);

struct ProcessUsage {
  double cpu_s = 0;
  std::size_t resident_bytes = 0;
};

ProcessUsage process_usage();

}  // namespace orrery
