#pragma once

#include "actors/cluster/mesh.hpp"
#include "actors/system/actor.hpp"

namespace orrery::actors {

class ClusterBoard;
class Courier;
class Heartbeat;
class LeaseClerk;

/// What makes a node one of a cluster.
struct Fellowship {
  Registry& registry;
  Mesh& mesh;
  /// With the tenure that it started under.
  Member self;
  /// How long a member may be silent before it is evicted.
  Nanoseconds term = 0;

  /// The node fills these in.
  Ref<Heartbeat> heartbeat;
  Ref<LeaseClerk> lease_clerk;
  Ref<Courier> courier;
  ClusterBoard* board = nullptr;
};

/// What one renewal showed.
struct Renewal {
  /// None if the node has been evicted.
  Tenure tenure{};
  Census census;
  /// When it was asked for.
  Nanoseconds began = 0;
};

}  // namespace orrery::actors
