#include "worlds/input/doubt.hpp"

#include "worlds/model/events.hpp"

namespace orrery {

void doubt_block(Tx& tx, EntityId player, BlockPos at) {
  if (at.y >= tx.min_y() && at.y < tx.max_y() && tx.column(at.chunk()) != nullptr) {
    tx.emit(events::BlockInDoubt{player, at});
  }
}

void doubt_slot(Tx& tx, EntityId player, int slot) {
  // The claim that the slot is empty is corrected whenever it holds anything.
  tx.emit(events::WindowPredicted{.player = player, .claims = {{.slot = slot}}});
}

}  // namespace orrery
