#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "actors/cluster/telemetry/messages.hpp"
#include "runtime/base/node_id.hpp"

namespace orrery::actors::telemetry {

/// The requests that this node has passed on. Any thread may call.
class RelaysOut {
 public:
  /// Whoever asks polls `done`, and may lose interest at any time.
  struct Call {
    std::uint64_t number = 0;
    Relayed answer;
    /// Set after `answer`.
    std::atomic<bool> done = false;
  };

  std::shared_ptr<const Call> open(NodeId to);
  void answered(NodeId from, Relayed answer);

 private:
  std::mutex mutex_;
  std::uint64_t opened_ = 0;
  std::map<std::pair<NodeId, std::uint64_t>, std::weak_ptr<Call>> calls_;
};

/// The requests that other nodes have passed to this one, until their worlds answer. One thread at a time.
class RelaysIn {
 public:
  void add(NodeId from, std::uint64_t number, net::AdminResponse response, Nanoseconds now);
  /// Those whose answers are there, or have taken too long.
  std::vector<std::pair<NodeId, Relayed>> take_finished(Nanoseconds now);
  bool empty() const { return waiting_.empty(); }

 private:
  struct Waiting {
    NodeId from{};
    std::uint64_t number = 0;
    net::AdminResponse response;
    Nanoseconds deadline = 0;
  };

  std::vector<Waiting> waiting_;
};

}  // namespace orrery::actors::telemetry
