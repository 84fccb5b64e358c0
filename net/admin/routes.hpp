#pragma once

#include <string>
#include <string_view>

#include "runtime/telemetry/status.hpp"

namespace orrery::net {

/// A header that the request lacks is empty.
struct AdminRequest {
  std::string_view method;
  std::string_view target;
  std::string_view host;
  std::string_view origin;
};

struct AdminResponse {
  unsigned status = 200;
  std::string body;
  std::string content_type = "text/plain; charset=utf-8";
};

/// What the telemetry port answers. HEAD is answered like GET; the transport leaves the body out.
AdminResponse route(const AdminRequest& request, const StatusSource& status);

}  // namespace orrery::net
