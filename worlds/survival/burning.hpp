#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

bool is_burning(const View& view, EntityId entity);

/// For any entity. It burns for at least this long, less what Fire Protection takes off, unless its kind does not burn.
void set_on_fire(Tx& tx, EntityId entity, int ticks);
/// Returns whether it was burning.
bool extinguish(Tx& tx, EntityId entity);

/// One tick of burning. Lava does its own harm instead.
void update_burning(Tx& tx, EntityId entity, bool in_lava);

}  // namespace orrery
