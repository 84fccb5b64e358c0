#pragma once

#include <map>
#include <vector>

#include "actors/directory/nodes.hpp"

namespace orrery::actors {

/// Decides when an overloaded node gives up worlds, and which. The node that takes them is left well short of being
/// overloaded, and they then stay put for a while, so nothing goes back and forth.
class Shedding {
 public:
  /// For each report of `node`'s load. `coolest` is the least loaded node that takes worlds.
  std::vector<WorldId> consider(const NodeEntry& node, const NodeEntry& coolest, Nanoseconds now);

 private:
  std::map<NodeId, int> overloaded_seconds_;
  std::map<WorldId, Nanoseconds> resting_until_;
};

}  // namespace orrery::actors
