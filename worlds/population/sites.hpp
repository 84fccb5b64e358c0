#pragma once

#include <optional>

#include "worlds/population/habitats.hpp"
#include "worlds/store/view.hpp"

namespace orrery {

/// Slimes appear deep in one chunk in ten, in any light. A seed does not give the game's own ones.
bool is_slime_chunk(std::int64_t seed, ChunkPos at);

/// For a monster to appear. In dim light it is a matter of chance.
bool is_dark_enough(const View& view, BlockPos at, Random& random);

/// Whether a block leaves room for a mob to appear in it.
bool is_open_to_spawning(BlockState state);

/// Whether the ground, the light and the room let a mob appear with its feet in this block.
bool is_spawning_site(const View& view, EntityKind kind, BlockPos at, Random& random);

/// Pillagers appear by day too, unless blocks give more light than this.
inline constexpr int max_pillager_light = 8;

/// The place on top of the column that `near` is in, if that ticks, is dry ground and has room for such a mob.
std::optional<BlockPos> open_surface(const View& view, EntityKind kind, BlockPos near);

inline Vec3 standing_in(BlockPos at) {
  return at.corner() + Vec3{0.5, 0, 0.5};
}

}  // namespace orrery
