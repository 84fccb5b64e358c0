#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "actors/cluster/cluster_settings.hpp"
#include "actors/server_settings.hpp"
#include "net/admin/access.hpp"
#include "net/gateway/gateway.hpp"
#include "runtime/base/result.hpp"

namespace orrery::app {

enum class LogLevel : std::uint8_t { trace, debug, info, warn, error };

struct RconSettings {
  std::string bind_address = "127.0.0.1";
  /// 0 picks a free one.
  std::uint16_t port = 25575;
  /// RCON is off while this is empty.
  std::string password;
};

struct BackupSettings {
  /// 0 is never.
  int interval_ms = 0;
  std::size_t keep = 7;
  /// From the data folder, unless it is absolute.
  std::string folder = "backups";
};

struct Settings {
  actors::ServerSettings server;
  net::GatewaySettings gateway;
  net::TelemetrySettings telemetry;
  RconSettings rcon;
  BackupSettings backups;
  actors::ClusterSettings cluster;
  /// Empty for SQLite in the data folder. It may hold a password.
  std::string storage_url;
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
