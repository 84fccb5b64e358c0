#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/settings/settings.hpp"

namespace orrery::app {

/// The options of `orrery serve`.
struct ServeOptions {
  std::optional<std::string> config_file;
  std::string data_folder = "./data";
  bool local = false;
  std::optional<std::string> port;
  std::optional<std::string> telemetry_port;
  /// Each KEY=VALUE.
  std::vector<std::string> overrides;
};

/// Reads the settings file, then `environment` (NAME=VALUE entries), then the options, each overriding the one before.
Result<Settings> load_settings(const ServeOptions& options, const std::vector<std::string>& environment);

}  // namespace orrery::app
