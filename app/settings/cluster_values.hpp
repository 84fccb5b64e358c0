#pragma once

#include <optional>
#include <string>

#include "actors/cluster/cluster_settings.hpp"

namespace orrery::app {

/// Like a host's name, so that one will do: 1 to 64 letters, digits, `.`, `_` or `-`. Returned in lower case.
Result<std::string> parse_node_name(const std::string& text);
/// HOST or HOST:PORT, where an IPv6 address with a port is in brackets. The port is 0 if it was left out.
Result<Endpoint> parse_endpoint(const std::string& text);

/// What no single setting shows to be wrong.
std::optional<Error> check_cluster_settings(const actors::ClusterSettings& settings);

}  // namespace orrery::app
