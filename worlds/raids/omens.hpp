#pragma once

#include "worlds/model/living.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// One tick of Bad Omen or Raid Omen. In a village the first turns into the second, whose end starts a raid there.
void heed_omen(Tx& tx, EntityId entity, const ActiveEffect& omen);

}  // namespace orrery
