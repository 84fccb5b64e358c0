#pragma once

#include "net/replication/broadcast.hpp"
#include "worlds/data/ids.hpp"

namespace orrery {
struct SealedTick;
}

namespace orrery::net {

/// Whether the block's action is sent by `broadcast_piston_strokes`.
bool acts_before_block_updates(Block block);

/// A client works out by itself what a stroke moves, from the blocks that it has. So strokes go in `prelude`, ahead
/// of the tick's block updates, and only the changes that came before the first stroke go ahead of them.
/// The updates that follow name moving pistons which the client has made already, and leave its animation alone.
void broadcast_piston_strokes(const SealedTick& tick, Broadcast& prelude);

}  // namespace orrery::net
