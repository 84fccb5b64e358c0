#pragma once

#include <cstdint>
#include <optional>

#include "worlds/generation/structures.hpp"

namespace orrery::generation {

/// How far from its middle a structure may have blocks, along x or z.
constexpr int reach_of(StructureKind kind) {
  switch (kind) {
    case StructureKind::outpost:
      return 24;
    case StructureKind::fortress:
      return 70;
    default:
      return 58;
  }
}

/// The one, if any, that may have blocks within `margin` of the chunk. The margin is at most 24.
std::optional<Structure> structure_near(std::int64_t seed, StructureKind kind, ChunkPos chunk, int margin = 0);

}  // namespace orrery::generation
