#pragma once

#include "worlds/model/inventory.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// False in a world without strongholds, and for a player who looks at a portal's frame.
bool throw_eye(Tx& tx, EntityId player, Hand hand);

/// It glides through blocks, comes to rest, and after four seconds drops or shatters.
void update_eye(Tx& tx, EntityId eye);

}  // namespace orrery
