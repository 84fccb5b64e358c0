#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// One tick of a living player's body: surroundings, effects, hunger, sleep and the item in use. They may die of it.
void update_survival(Tx& tx, EntityId player);

}  // namespace orrery
