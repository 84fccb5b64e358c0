#pragma once

#include <string>

#include "net/admin/inquiry.hpp"

namespace orrery::net {

/// In Prometheus's text format. Only the costliest worlds have series of their own, so their number is bounded.
std::string metrics_text(const AdminSource& source);

}  // namespace orrery::net
