#pragma once

#include "worlds/model/entity.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Puts an entity, at rest, at a place in a loaded chunk of its own world. A player's client is told, and its moves
/// are ignored until it confirms. It leaves what it rides, and takes its own riders along.
void teleport_within(Tx& tx, EntityId entity, Placement to);

/// To dry ground under some point in the cube around `middle`. False if a few tries found none.
bool teleport_randomly(Tx& tx, EntityId entity, Vec3 middle, double diameter, Random& random);

/// The first place at or above the middle of `near`'s floor where a standing player fits. Its chunk must be loaded.
Vec3 standing_place(const View& view, BlockPos near);

}  // namespace orrery
