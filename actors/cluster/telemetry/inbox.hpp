#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <utility>
#include <vector>

#include "runtime/base/bytes.hpp"
#include "runtime/base/node_id.hpp"
#include "runtime/base/time.hpp"

namespace orrery::actors::telemetry {

/// Takes messages off the mesh's thread, which must not be kept by reading or answering them.
class Inbox {
 public:
  void put(NodeId from, Bytes message) {
    const std::lock_guard lock(mutex_);
    messages_.emplace_back(from, std::move(message));
    filled_.notify_one();
  }

  std::vector<std::pair<NodeId, Bytes>> take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(messages_, {});
  }

  void wait(const std::stop_token& stop, Nanoseconds longest) {
    std::unique_lock lock(mutex_);
    filled_.wait_for(lock, stop, std::chrono::nanoseconds(longest), [this] { return !messages_.empty(); });
  }

 private:
  std::mutex mutex_;
  std::condition_variable_any filled_;
  std::vector<std::pair<NodeId, Bytes>> messages_;
};

}  // namespace orrery::actors::telemetry
