#pragma once

#include "net/replication/broadcast.hpp"
#include "net/replication/cells.hpp"

namespace orrery::net {

/// Tells those who have a chunk of this tick's changes to its blocks, block entities and light. `cells` has the tick
/// applied.
void broadcast_block_updates(const SealedTick& tick, Cells& cells, Broadcast& broadcast);

}  // namespace orrery::net
