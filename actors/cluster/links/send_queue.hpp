#pragma once

#include <cstddef>
#include <deque>
#include <mutex>
#include <optional>
#include <string>

#include "actors/cluster/caf_mesh.hpp"

namespace orrery::actors {

/// What waits to go over one link. Any thread may call, but only one may `take_frames`.
class SendQueue {
 public:
  explicit SendQueue(const MeshSettings& settings)
      : message_limit_bytes_(settings.message_limit_bytes), backlog_limit_bytes_(settings.backlog_limit_bytes) {}

  /// Past a limit it breaks instead.
  void push(Channel channel, Bytes message);
  /// From now on nothing more is taken in, so what the peer gets has no gap.
  void break_off(std::string cause);
  std::optional<std::string> why_broken() const;
  /// About as much as is worth one write; empty if nothing waits.
  Bytes take_frames();

 private:
  struct Waiting {
    Channel channel{};
    Bytes message;
  };

  bool take_next();

  const std::size_t message_limit_bytes_;
  const std::size_t backlog_limit_bytes_;
  mutable std::mutex mutex_;
  std::deque<Waiting> waiting_;
  std::size_t waiting_bytes_ = 0;
  std::optional<std::string> why_broken_;
  /// The taker's own, so that senders do not wait while it is copied.
  std::optional<Waiting> current_;
  std::size_t current_taken_ = 0;
};

}  // namespace orrery::actors
