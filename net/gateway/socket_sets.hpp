#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "net/gateway/socket.hpp"
#include "worlds/model/ids.hpp"

struct epoll_event;

namespace orrery::net {

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&&) = delete;
  ~Descriptor();

  int number() const { return number_; }

 private:
  int number_;
};

/// The clients' sockets, in two epoll sets. Nothing waits on the batched set, so a playing client's packets wake no
/// thread: one call finds all who have sent something in the last cycle. One thread at a time.
class SocketSets {
 public:
  /// Throws std::system_error.
  SocketSets();
  ~SocketSets();

  /// Takes a connected TCP socket. The result must not outlive this.
  std::unique_ptr<Socket> adopt(Descriptor socket, ConnectionId id);

  /// Readable while `ready_prompt` has something to give.
  int prompt_descriptor() const { return prompt_.number(); }
  /// Valid until the next call of either.
  std::span<const ConnectionId> ready_prompt() { return ready(prompt_); }
  std::span<const ConnectionId> ready_batched() { return ready(batched_); }

 private:
  class Member;
  std::span<const ConnectionId> ready(const Descriptor& set);

  Descriptor prompt_;
  Descriptor batched_;
  std::size_t members_ = 0;
  std::vector<epoll_event> events_;
  std::vector<ConnectionId> ready_;
};

/// Raises the process's limit on open files as far as it may go, and gives the number that connections may use.
std::size_t claim_descriptors();

}  // namespace orrery::net
