#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "net/replication/delivery.hpp"
#include "runtime/base/bytes.hpp"
#include "runtime/base/fields.hpp"
#include "runtime/base/node_id.hpp"
#include "worlds/model/ids.hpp"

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

/// A player who is being sent a world's packets.
struct Addressee {
  net::Persona player;
  /// Of their last delivery.
  std::uint32_t number = 0;
  ORRERY_FIELDS(player, number)
};

using Addressees = std::map<ConnectionId, Addressee>;

/// What one node's replication leaves for the next.
struct ReplicationNotes {
  /// Without these, the players enter the world again.
  Bytes replica;
  Addressees addressees;
  ORRERY_FIELDS(replica, addressees)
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
  ReplicationNotes notes;
};

}  // namespace orrery::actors
