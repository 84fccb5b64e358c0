#pragma once

#include "worlds/model/entity.hpp"
#include "worlds/store/tx.hpp"

// An idle mob now and then walks in a straight line to a place nearby.
namespace orrery {

/// Starts, continues or ends the mob's stroll. Returns the unit vector along which it wants to walk, or zero.
Vec3 steer_stroll(Tx& tx, EntityId mob);

/// Whether a jump would take a mob that has walked into a wall on top of it.
bool can_jump_up(const View& view, EntityKind kind, Vec3 position, Vec3 heading);

}  // namespace orrery
