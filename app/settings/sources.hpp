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

inline constexpr const char* settings_file_name = "orrery.toml";

/// The one that is read, if any.
std::optional<std::string> find_settings_file(const ServeOptions& options);

/// Reads the settings file, then `environment` (NAME=VALUE entries), then the options, each overriding the one before.
Result<Settings> load_settings(const ServeOptions& options, const std::vector<std::string>& environment);

}  // namespace orrery::app
