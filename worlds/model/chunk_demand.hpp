#pragma once

#include <cstdint>
#include <vector>

#include "worlds/model/geometry.hpp"

namespace orrery {

/// Replication's answer to a sealed tick, which comes back to the world as an input.
struct ChunkDemand {
  std::uint64_t consumed_tick = 0;
  /// Chunks that have come into some viewer's range, nearest first. They stay loaded until released.
  std::vector<ChunkPos> needed;
  /// Chunks that have left every viewer's range. No chunk is in both lists.
  std::vector<ChunkPos> released;

  /// Replication has started again: whatever it needed before this is released.
  bool afresh = false;

  ORRERY_FIELDS(consumed_tick, needed, released, afresh)
};

}  // namespace orrery
