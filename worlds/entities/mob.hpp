#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// One tick of a mob, by its species, or of anything else that has no rules of its own and just falls and floats.
void update_mob(Tx& tx, EntityId entity);

}  // namespace orrery
