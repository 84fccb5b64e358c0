#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// One tick of anything but a player or an item. All of them fall and float alike; only the pig has a will.
void update_mob(Tx& tx, EntityId mob);

}  // namespace orrery
