#pragma once

#include <optional>
#include <string>

#include "app/load/load.hpp"
#include "net/load/client/session.hpp"
#include "net/load/scenario.hpp"
#include "runtime/base/result.hpp"

namespace orrery::app {

struct LoadPlan {
  net::load::Scenario scenario;
  net::load::Address server;
  std::optional<int> server_process;
  /// Without an extension.
  std::string report_path;
};

/// Reads the scenario, and applies the options to it. The error names the line or the option.
Result<LoadPlan> plan_load(const LoadOptions& options);

/// What `--check` prints.
std::string description_of(const net::load::Scenario& scenario);

}  // namespace orrery::app
