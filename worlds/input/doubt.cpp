#include "worlds/input/doubt.hpp"

#include "worlds/model/events.hpp"

namespace orrery {

void doubt_block(Tx& tx, EntityId player, BlockPos at) {
  if (at.y >= tx.min_y() && at.y < tx.max_y() && tx.column(at.chunk()) != nullptr) {
    tx.emit(events::BlockInDoubt{player, at});
  }
}

void doubt_slot(Tx& tx, EntityId player, int slot) {
  // No stack has this count, so the claim is always corrected, even if the slot ends the tick empty.
  tx.emit(events::WindowPredicted{.player = player, .claims = {{.slot = slot, .count = -1}}});
}

}  // namespace orrery
