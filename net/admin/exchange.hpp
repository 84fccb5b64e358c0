#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace orrery::net {

/// A header that the request lacks is empty.
struct AdminRequest {
  std::string_view method;
  std::string_view target;
  std::string_view host;
  std::string_view origin;
  std::string_view authorization;
  /// Sec-Fetch-Site.
  std::string_view fetch_site;
};

struct AdminResponse {
  unsigned status = 200;
  std::string body;
  std::string content_type = "text/plain; charset=utf-8";
  /// If set, the real answer is not ready. The transport polls for it, and sends this one if it takes too long.
  std::function<std::optional<AdminResponse>()> awaited;
};

}  // namespace orrery::net
