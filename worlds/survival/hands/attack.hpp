#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// A player's blow at the entity that clients know as `shown_id`. It is ignored unless that is in reach and in sight.
void attack(Tx& tx, EntityId player, std::int32_t shown_id);

}  // namespace orrery
