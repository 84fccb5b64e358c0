#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "runtime/base/bytes.hpp"
#include "runtime/base/node_id.hpp"

namespace orrery {
class World;
}

namespace orrery::actors {

/// Where a world is moving.
struct Route {
  /// Unique in the cluster.
  std::uint64_t move = 0;
  NodeId to{};
  /// Of the lease that it leaves under.
  std::uint64_t epoch = 0;
};

/// A world that has come from another node, and has no actor yet.
struct MovedWorld {
  MovedWorld();
  ~MovedWorld();

  /// Null if it could not be put together, for the reason in `error`.
  std::unique_ptr<World> world;
  std::string error;
  std::uint64_t digest = 0;
  std::uint64_t epoch = 0;
  /// For replication. Without them, the players enter the world again.
  Bytes notes;
};

}  // namespace orrery::actors
