#include "net/load/dialer.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <system_error>

#include <fmt/core.h>
#include <netdb.h>
#include <poll.h>

namespace orrery::net::load {
namespace {

constexpr int probe_timeout_ms = 5000;

Error system_error_numbered(int number) {
  return {std::system_category().message(number)};
}

}  // namespace

Result<std::unique_ptr<Dialer>> Dialer::reach(const Address& server) {
  const addrinfo hints{.ai_socktype = SOCK_STREAM};
  addrinfo* first = nullptr;
  if (const int error = getaddrinfo(server.host.c_str(), std::to_string(server.port).c_str(), &hints, &first)) {
    return Error{fmt::format("cannot find the host {}: {}", server.host, gai_strerror(error))};
  }
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owner(first, freeaddrinfo);
  auto dialer = std::make_unique<Dialer>();
  dialer->server_ = server;
  std::optional<Error> error;
  for (const addrinfo* found = first; found != nullptr; found = found->ai_next) {
    std::memcpy(&dialer->address_, found->ai_addr, found->ai_addrlen);
    dialer->address_bytes_ = found->ai_addrlen;
    error = dialer->probe();
    if (!error) {
      return dialer;
    }
  }
  return Error{fmt::format("no server answers at {}: {}", server.text(), error.value_or(Error{}).message)};
}

Result<Descriptor> Dialer::start_connecting() const {
  Descriptor made(socket(address_.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
  const auto* address = reinterpret_cast<const sockaddr*>(&address_);
  if (made.number() < 0 || (connect(made.number(), address, address_bytes_) != 0 && errno != EINPROGRESS)) {
    return system_error_numbered(errno);
  }
  return made;
}

std::optional<Error> Dialer::probe() const {
  const auto connecting = start_connecting();
  if (!connecting) {
    return connecting.error();
  }
  pollfd writable{.fd = connecting->number(), .events = POLLOUT};
  int error = ETIMEDOUT;
  socklen_t size = sizeof error;
  if (poll(&writable, 1, probe_timeout_ms) > 0) {
    getsockopt(connecting->number(), SOL_SOCKET, SO_ERROR, &error, &size);
  }
  return error == 0 ? std::nullopt : std::optional(system_error_numbered(error));
}

Result<std::unique_ptr<Socket>> Dialer::dial(std::uint64_t id) {
  auto connecting = start_connecting();
  if (!connecting) {
    return Error{"This machine could not open the connection: " + connecting.error().message};
  }
  return sockets_.adopt(std::move(*connecting), ConnectionId{id});
}

std::span<const ConnectionId> Dialer::wait(Nanoseconds time) {
  pollfd readable{.fd = sockets_.prompt_descriptor(), .events = POLLIN};
  const timespec timeout{.tv_nsec = std::clamp<Nanoseconds>(time, 0, second - 1)};
  return ppoll(&readable, 1, &timeout, nullptr) > 0 ? sockets_.ready_prompt() : std::span<const ConnectionId>();
}

}  // namespace orrery::net::load
