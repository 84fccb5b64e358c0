#pragma once

#include "worlds/store/view.hpp"

namespace orrery {

/// Whether the block has a `lock` that the item in the player's main hand does not open. A lock can ask for `items` and
/// `components`; nothing opens one that asks for more. Spectators pass.
bool is_locked_to(const View& view, EntityId player, BlockPos at);

}  // namespace orrery
