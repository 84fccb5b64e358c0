#pragma once

#include "net/replication/broadcast.hpp"
#include "net/replication/cells.hpp"
#include "net/replication/crossings.hpp"
#include "net/replication/entity_replica.hpp"

namespace orrery::net {

/// What the steps of replicating one tick share: the replica as the tick left it, and the output so far.
struct Scene {
  std::uint64_t tick;
  Cells& cells;
  EntityReplica& entities;
  /// No tick lies behind it, as on either side of a hand-over. No chunk is sent.
  bool between_ticks = false;
  /// Reaches each client ahead of `broadcast`.
  Broadcast prelude;
  Broadcast broadcast;
  Crossings crossings;
  Mail mail;
};

}  // namespace orrery::net
