#pragma once

#include <string_view>

#include "net/admin/exchange.hpp"
#include "net/admin/inquiry.hpp"

namespace orrery::net {

/// What the telemetry port answers. HEAD is answered like GET; the transport leaves the body out.
AdminResponse route(const AdminRequest& request, const AdminSource& source, std::string_view token = {});

/// For a request that has been let in. In a cluster it asks other nodes first, or passes the request on.
AdminResponse route_api(std::string_view target, const AdminSource& source);
/// The same from what this node knows now.
AdminResponse answer_api(std::string_view target, const AdminSource& source);

}  // namespace orrery::net
