#pragma once

#include "worlds/model/actions.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Carries out, or refuses, one thing that a player's client asked for. The player must be in this world.
void apply_action(Tx& tx, EntityId player, const Action& action);

}  // namespace orrery
