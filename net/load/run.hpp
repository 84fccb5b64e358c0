#pragma once

#include <functional>
#include <optional>
#include <string>

#include "net/load/commands.hpp"
#include "net/load/dialer.hpp"
#include "net/load/report/report.hpp"

namespace orrery::net::load {

struct RunOptions {
  /// Who runs the scenario's commands: this, or else a client of that name. One is needed if there are any.
  Operator* control = nullptr;
  std::string operator_name;
  std::optional<int> server_process;
  std::function<bool()> is_interrupted;
  std::function<void(const std::string&)> show_progress;
};

/// Runs a scenario to its end, on this thread.
Report run_scenario(const Scenario& scenario, Dialer& dialer, const RunOptions& options);

}  // namespace orrery::net::load
