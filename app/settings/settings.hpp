#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "actors/server_settings.hpp"
#include "net/admin/access.hpp"
#include "net/gateway/gateway.hpp"
#include "runtime/base/result.hpp"

namespace orrery::app {

enum class LogLevel : std::uint8_t { trace, debug, info, warn, error };

struct Settings {
  actors::ServerSettings server;
  net::GatewaySettings gateway;
  net::TelemetrySettings telemetry;
  LogLevel log_level = LogLevel::info;
};

/// One setting as the operator gave it.
struct Assignment {
  std::string key;
  std::string value;
  /// For messages: a file and line, a variable's name, or an option.
  std::string source;
};

/// In the order of the manual. A world's keys have NAME for its name.
std::vector<std::string> setting_keys();

/// The defaults, changed by each assignment in turn. The first unknown key or bad value is the error.
Result<Settings> make_settings(const std::vector<Assignment>& assignments);

}  // namespace orrery::app
