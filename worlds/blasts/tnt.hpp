#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

void update_primed_tnt(Tx& tx, EntityId tnt);

}  // namespace orrery
