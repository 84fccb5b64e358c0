#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "runtime/storage/registry.hpp"

namespace orrery::actors {

struct ClusterSettings {
  /// Empty for a server by itself.
  std::string node;
  std::string bind_address = "127.0.0.1";
  /// 0 picks a free one.
  std::uint16_t port = 25590;
  std::string certificate_folder;
  /// As they were given: a port of 0 was left out. Use the functions below.
  std::optional<Endpoint> address;
  std::optional<Endpoint> game_address;
  int lease_ms = 3000;

  bool enabled() const { return !node.empty(); }
  Nanoseconds lease() const { return lease_ms * millisecond; }

  /// Where other nodes reach this one, given the port that the mesh opened.
  Endpoint link_endpoint(std::uint16_t open_port) const {
    return with_port(address.value_or(Endpoint{bind_address}), open_port);
  }

  /// Where players who are handed on reach it, given the port that the gateway opened.
  Endpoint game_endpoint(std::uint16_t open_port) const {
    return with_port(game_address.value_or(Endpoint{link_endpoint(0).host}), open_port);
  }

 private:
  static Endpoint with_port(const Endpoint& given, std::uint16_t open_port) {
    return {given.host, given.port == 0 ? open_port : given.port};
  }
};

}  // namespace orrery::actors
