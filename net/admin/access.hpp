#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "net/admin/exchange.hpp"
#include "runtime/base/result.hpp"

// Who may use the telemetry port.
namespace orrery::net {

struct TelemetrySettings {
  /// Empty stands for every IPv4 address.
  std::string bind_address = "127.0.0.1";
  /// 0 picks a free one.
  std::uint16_t port = 25580;
  /// Empty for none.
  std::string token;
};

/// Refuses a weak token, and an address other than loopback without a token. The message never shows the token.
std::optional<Error> check_telemetry_settings(const TelemetrySettings& settings);

/// What a path gives. The probes and the dashboard's own files tell nothing of the game, and need no token.
enum class Secrecy : bool { open, guarded };

/// None if the request may be answered.
std::optional<AdminResponse> refuse_access(const AdminRequest& request, Secrecy secrecy, std::string_view token);

}  // namespace orrery::net
