#pragma once

#include <string>

#include "runtime/telemetry/status.hpp"

namespace orrery::net {

/// In Prometheus's text format. Only the costliest worlds have series of their own, so their number is bounded.
std::string metrics_text(const StatusSource& status);

}  // namespace orrery::net
