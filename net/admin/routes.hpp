#pragma once

#include <string_view>

#include "net/admin/exchange.hpp"
#include "net/admin/inquiry.hpp"

namespace orrery::net {

/// What the telemetry port answers. HEAD is answered like GET; the transport leaves the body out.
AdminResponse route(const AdminRequest& request, const AdminSource& source, std::string_view token = {});

}  // namespace orrery::net
