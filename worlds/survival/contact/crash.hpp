#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// After a glider's move: the speed that a wall has just taken from them hurts.
void follow_glide(Tx& tx, EntityId player, Vec3 step);

}  // namespace orrery
