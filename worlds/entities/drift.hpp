#pragma once

#include "worlds/store/tx.hpp"

// What dropped items and orbs share.
namespace orrery {

/// How far beyond their box a player picks things up.
inline constexpr Vec3 pickup_range{1, 0.5, 1};

/// It has not expired, and is not leaving the world, so it may be merged or taken.
bool is_staying(const View& view, EntityId entity);

/// One tick of falling, sliding, floating or squeezing out of blocks, and of what its surroundings do to it, which may
/// remove it.
void drift(Tx& tx, EntityId entity, double gravity, Vec3 pull = {});

}  // namespace orrery
