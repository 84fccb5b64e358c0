#pragma once

#include "worlds/model/actions.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

void dig(Tx& tx, EntityId player, const actions::Dig& action);

/// One tick of the digging that the player has started, if any.
void continue_digging(Tx& tx, EntityId player);

void stop_digging(Tx& tx, EntityId player);

}  // namespace orrery
