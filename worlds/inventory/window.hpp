#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// Closes the player's container, if one is open. What is on the cursor and in the crafting grid goes back into the
/// inventory, and what does not fit is dropped.
void close_window(Tx& tx, EntityId player);

}  // namespace orrery
