#pragma once

#include "worlds/model/actions.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Opens a container, places the held block or hatches the held spawn egg.
void use_on_block(Tx& tx, EntityId player, const actions::UseOnBlock& use);

/// Puts on the held armour.
void use_item(Tx& tx, EntityId player, const actions::UseItem& use);

}  // namespace orrery
