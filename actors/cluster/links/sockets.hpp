#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <sys/socket.h>

#include "runtime/storage/registry.hpp"

namespace orrery::actors {

struct SocketAddress {
  sockaddr_storage storage{};
  socklen_t size = sizeof storage;

  sockaddr* get() { return reinterpret_cast<sockaddr*>(&storage); }
  Endpoint endpoint() const;
};

/// HOST:PORT, with brackets around an IPv6 address.
std::string describe(const Endpoint& endpoint);

/// At least one. Blocks while a name is looked up.
Result<std::vector<SocketAddress>> resolve(const Endpoint& endpoint);

// The caller owns these sockets. None of them blocks.

/// An empty host stands for every address.
Result<int> listen_on(const Endpoint& endpoint);
Result<int> start_connecting(SocketAddress address);

std::uint16_t local_port(int socket);
/// Throws std::runtime_error with the cause if it never will be.
bool is_connected(int socket);

}  // namespace orrery::actors
