#pragma once

#include "worlds/survival/damage.hpp"

namespace orrery {

/// Whether a raised shield faces the blow, and takes all `amount` of it. The shield then wears, throws back whoever
/// struck it by hand, and is knocked aside for a while by an axe.
bool block_with_shield(Tx& tx, EntityId player, const Damage& damage, float amount);

}  // namespace orrery
