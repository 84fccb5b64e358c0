#pragma once

#include "worlds/data/ids.hpp"

namespace orrery {

/// Rafts too, with or without a chest.
bool is_boat(EntityKind kind);
bool is_raft(EntityKind kind);
bool is_minecart(EntityKind kind);
/// A boat, raft or minecart with a chest.
bool has_chest(EntityKind kind);

}  // namespace orrery
