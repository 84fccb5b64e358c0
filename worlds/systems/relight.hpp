#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "worlds/model/column.hpp"
#include "worlds/model/rows.hpp"

namespace orrery {

/// Null for a chunk that is not at hand.
using ColumnFinder = std::function<const Column*(ChunkPos)>;

struct RelitSection {
  SectionPos at;
  LightLayer layer{};
  std::shared_ptr<const Light> light;
};

struct Relit {
  /// Only those whose light differs from before.
  std::vector<RelitSection> sections;
  /// Blocks whose light should have gone on into a chunk that was not at hand.
  std::vector<BlockPos> cut_off;
};

/// Recomputes the light in the boxes, and all the light that came or now comes through them. It changes no column.
/// Each box lies within one section, and whichever of the 3 x 3 chunks around it exist are at hand. Blocks may have
/// changed elsewhere too: the light is right everywhere once every changed block, and every block in `cut_off`, has
/// been in a box, in any order. A box above or below the world, as a damaged save may hold, changes nothing.
Relit relight(const ColumnFinder& find_column, std::span<const StaleLight> boxes, bool has_sky);

}  // namespace orrery
