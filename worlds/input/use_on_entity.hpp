#pragma once

#include "worlds/model/actions.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// A click on what is dead, gone, out of reach or behind blocks changes nothing, and the client is put right.
void use_on_entity(Tx& tx, EntityId player, const actions::UseOnEntity& use);

}  // namespace orrery
