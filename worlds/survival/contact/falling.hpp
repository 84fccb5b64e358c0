#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// After a move of any entity by `rise_blocks`: counts how far it has fallen, and lets it land. A landing hurts, and
/// calls the block's `fallen_on` hook.
void follow_fall(Tx& tx, EntityId entity, double rise_blocks);

}  // namespace orrery
