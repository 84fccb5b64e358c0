#pragma once

#include <optional>

#include "worlds/model/portals.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// The upright rectangle that a nether portal fills.
struct Opening {
  /// Its lowest block of least x and z.
  BlockPos corner;
  KnownPortal size;

  bool operator==(const Opening&) const = default;

  Face along() const { return size.along_x ? Face::east : Face::south; }
  BlockPos block(int step, int rise) const { return corner.beside(along(), step).above(rise); }
  BlockPos far_corner() const { return block(size.width - 1, size.height - 1); }
};

/// The inside of a whole obsidian frame around `at`, if that holds only air and fire and this world has nether portals.
std::optional<Opening> empty_frame_around(const View& view, BlockPos at);

/// The nether portal that has a block at `at`.
std::optional<Opening> portal_at(const View& view, BlockPos at);

/// Fills the opening with portal blocks, and enters it in the index.
void light_portal(Tx& tx, const Opening& opening);

}  // namespace orrery
