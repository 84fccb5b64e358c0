#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// For one who has fallen into an end portal. The first time that a player enters the exit portal the credits start,
/// and this holds until their client asks to respawn, they log out, or they are no longer there.
bool stays_for_credits(Tx& tx, EntityId entity);

}  // namespace orrery
