#pragma once

#include <exception>
#include <string>

#include "worlds/model/text.hpp"

namespace orrery::net {

/// Why a connection is being ended.
struct Refusal {
  /// For the player, and the log.
  Text reason;
  /// For the log alone; perhaps empty.
  std::string detail;
};

/// For a fault of the server's own, whose details are not for players.
inline Refusal internal_error(const std::exception& error) {
  return {literal("Internal server error"), error.what()};
}

}  // namespace orrery::net
