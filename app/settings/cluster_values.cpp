#include "app/settings/cluster_values.hpp"

#include <limits>

#include "app/settings/values.hpp"

namespace orrery::app {
namespace {

bool is_like_host_name(std::string_view name, std::size_t longest) {
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789._-";
  return !name.empty() && name.size() <= longest && name.find_first_not_of(allowed) == std::string_view::npos &&
         name.front() != '.' && name.front() != '-';
}

bool is_every_address(std::string_view address) {
  return address.find_first_not_of("0.:") == std::string_view::npos;
}

}  // namespace

Result<std::string> parse_node_name(const std::string& text) {
  const std::string name = normal_form(text);
  if (!is_like_host_name(name, 64)) {
    return Error{"a node's name is 1 to 64 letters, digits, ., _ or -, and does not start with . or -"};
  }
  return name;
}

Result<Endpoint> parse_endpoint(const std::string& text) {
  constexpr std::size_t longest_host = 253;
  Endpoint endpoint{normal_form(text)};
  std::string& host = endpoint.host;
  const std::size_t colon = host.rfind(':');
  if (colon != std::string::npos && (host.find(':') == colon || host[colon - 1] == ']')) {
    const auto port = parse_integer(host.substr(colon + 1), 1, std::numeric_limits<std::uint16_t>::max());
    if (!port) {
      return Error{"expected HOST or HOST:PORT, with a port from 1 to 65535"};
    }
    endpoint.port = static_cast<std::uint16_t>(*port);
    host.resize(colon);
  }
  if (host.starts_with('[') && host.ends_with(']')) {
    host = host.substr(1, host.size() - 2);
  }
  host = normal_form(host);
  if (is_every_address(host) || !(parse_address(host) || is_like_host_name(host, longest_host))) {
    return Error{"expected HOST or HOST:PORT of one machine, such as node-1.example.org or [fd00::1]:25590"};
  }
  return endpoint;
}

std::optional<Error> check_cluster_settings(const actors::ClusterSettings& settings) {
  if (!settings.enabled()) {
    // Else a node that lacks only its name would quietly run by itself.
    if (!settings.certificate_folder.empty() || settings.address || settings.game_address) {
      return Error{"there are cluster settings, so cluster.node must be set"};
    }
    return std::nullopt;
  }
  if (settings.certificate_folder.empty()) {
    return Error{"cluster.node is set, so cluster.certs must be too (see orrery cluster init)"};
  }
  if (!settings.address && is_every_address(settings.bind_address)) {
    return Error{"cluster.bind is every address, so cluster.address must say where other nodes reach this one"};
  }
  return std::nullopt;
}

}  // namespace orrery::app
