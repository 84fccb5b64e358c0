#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runtime/storage/registry.hpp"

namespace orrery::actors {

/// One node's place in the cluster, as that node sees it.
struct Standing {
  NodeId self{};
  std::string name;
  /// With this node, once it has joined.
  std::vector<Member> members;
  /// The node that runs the directory, if any does.
  std::optional<NodeId> seat;
  bool draining = false;
  bool lease_held = false;
  /// This node's own counts since it started.
  std::uint64_t migrations = 0;
  std::uint64_t failovers = 0;
};

}  // namespace orrery::actors
