#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// One tick of one entity, of any kind. It may remove that entity or others (items merge and are picked up), and does
/// nothing for one that is gone.
void update_entity(Tx& tx, EntityId entity);

}  // namespace orrery
