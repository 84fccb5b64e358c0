#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include <sys/socket.h>

#include "net/gateway/socket_sets.hpp"
#include "net/load/client/session.hpp"
#include "runtime/base/result.hpp"

namespace orrery::net::load {

/// Opens connections to one server, and tells which of them are ready.
class Dialer {
 public:
  /// Finds the first of the host's addresses at which something listens. It waits for that, a few seconds at most.
  static Result<std::unique_ptr<Dialer>> reach(const Address& server);

  const Address& server() const { return server_; }
  /// Does not wait. The socket must not outlive this.
  Result<std::unique_ptr<Socket>> dial(std::uint64_t id);
  /// Waits until a socket is ready, a signal comes or the time is up. Valid until the next call.
  std::span<const ConnectionId> wait(Nanoseconds time);

 private:
  Result<Descriptor> start_connecting() const;
  std::optional<Error> probe() const;

  Address server_;
  sockaddr_storage address_{};
  socklen_t address_bytes_ = 0;
  SocketSets sockets_;
};

}  // namespace orrery::net::load
