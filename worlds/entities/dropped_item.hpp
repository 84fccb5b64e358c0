#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// Ages an item, lets it fall, slide or float, and merges it with others of its kind nearby.
void update_dropped_item(Tx& tx, EntityId item);

/// Moves the items around a player into their inventory, as far as they fit.
void pick_up_items(Tx& tx, EntityId player);

}  // namespace orrery
