#pragma once

#include "worlds/model/item_stack.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// What the player's fall adds to a blow; 0 unless it is a smash with a mace.
float smash_damage(const View& view, EntityId player, const ItemStack& weapon);

/// After a smash has counted: it ends the fall, throws back all who stand near, and sets off Wind Burst.
void finish_smash(Tx& tx, EntityId player, const ItemStack& mace, EntityId target);

}  // namespace orrery
