#include "actors/cluster/links/sockets.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <stdexcept>
#include <system_error>

#include <fmt/core.h>
#include <netdb.h>
#include <netinet/in.h>
#include <unistd.h>

namespace orrery::actors {
namespace {

/// A socket for the address, once `prepare` has succeeded with it.
Result<int> open_socket(const SocketAddress& address, auto prepare) {
  const int opened = socket(address.storage.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  if (opened >= 0 && prepare(opened)) {
    return opened;
  }
  Error error{std::generic_category().message(errno)};
  if (opened >= 0) {
    close(opened);
  }
  return error;
}

}  // namespace

Endpoint SocketAddress::endpoint() const {
  std::array<char, NI_MAXHOST> host{};
  getnameinfo(reinterpret_cast<const sockaddr*>(&storage), size, host.data(), host.size(), nullptr, 0, NI_NUMERICHOST);
  // Both families keep the port in the same place.
  return {host.data(), ntohs(reinterpret_cast<const sockaddr_in*>(&storage)->sin_port)};
}

std::string describe(const Endpoint& endpoint) {
  const bool version_6 = endpoint.host.find(':') != std::string::npos;
  return fmt::format("{}:{}", version_6 ? "[" + endpoint.host + "]" : endpoint.host, endpoint.port);
}

Result<std::vector<SocketAddress>> resolve(const Endpoint& endpoint) {
  const addrinfo wanted{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(endpoint.host.c_str(), std::to_string(endpoint.port).c_str(), &wanted, &found)) {
    return Error{gai_strerror(error)};
  }
  std::vector<SocketAddress> addresses;
  for (const addrinfo* entry = found; entry != nullptr; entry = entry->ai_next) {
    SocketAddress& address = addresses.emplace_back();
    address.size = entry->ai_addrlen;
    std::memcpy(&address.storage, entry->ai_addr, address.size);
  }
  freeaddrinfo(found);
  return addresses;
}

Result<int> listen_on(const Endpoint& endpoint) {
  if (endpoint.host.empty()) {
    const auto both_families = listen_on({"::", endpoint.port});
    return both_families ? both_families : listen_on({"0.0.0.0", endpoint.port});
  }
  auto addresses = resolve(endpoint);
  if (!addresses) {
    return addresses.error();
  }
  SocketAddress& address = addresses->front();
  return open_socket(address, [&](int opened) {
    const int on = 1;
    const int off = 0;
    setsockopt(opened, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    setsockopt(opened, IPPROTO_IPV6, IPV6_V6ONLY, &off, sizeof off);
    return bind(opened, address.get(), address.size) == 0 && listen(opened, SOMAXCONN) == 0;
  });
}

Result<int> start_connecting(SocketAddress address) {
  return open_socket(
      address, [&](int opened) { return connect(opened, address.get(), address.size) == 0 || errno == EINPROGRESS; });
}

std::uint16_t local_port(int socket) {
  SocketAddress address;
  getsockname(socket, address.get(), &address.size);
  return address.endpoint().port;
}

bool is_connected(int socket) {
  int error = 0;
  socklen_t size = sizeof error;
  getsockopt(socket, SOL_SOCKET, SO_ERROR, &error, &size);
  if (error != 0) {
    throw std::runtime_error(std::generic_category().message(error));
  }
  SocketAddress peer;
  return getpeername(socket, peer.get(), &peer.size) == 0;
}

}  // namespace orrery::actors
