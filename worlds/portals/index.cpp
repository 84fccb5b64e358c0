#include "worlds/portals/index.hpp"

#include <algorithm>
#include <cstdlib>

#include "worlds/environment/environment.hpp"
#include "worlds/model/rows.hpp"

namespace orrery {
namespace {

BlockPos nearest_block_of(const Opening& portal, BlockPos target) {
  const BlockPos far = portal.far_corner();
  return {std::clamp(target.x, portal.corner.x, far.x), std::clamp(target.y, portal.corner.y, far.y),
          std::clamp(target.z, portal.corner.z, far.z)};
}

bool is_in_damaged_chunk(const View& view, const Opening& portal) {
  for (int step = 0; step < portal.size.width; ++step) {
    if (view.row<DamagedChunk>(portal.block(step, 0).chunk()) != nullptr) {
      return true;
    }
  }
  return false;
}

}  // namespace

void index_portal(Tx& tx, BlockPos at) {
  if (const auto portal = portal_at(tx, at)) {
    tx.put_row(portal->corner, portal->size);
  }
}

std::optional<Opening> nearest_known_portal(const View& view, BlockPos target, int range_blocks) {
  // A portal is listed under its corner, which may be out of range while the rest of it is not.
  const int back = range_blocks + KnownPortal::max_side_blocks;
  const ChunkPos first = (target + BlockPos{-back, 0, -back}).chunk();
  const ChunkPos last = (target + BlockPos{range_blocks, 0, range_blocks}).chunk();
  std::optional<Opening> nearest;
  double least_distance = 0;
  for (int x = first.x; x <= last.x; ++x) {
    for (int z = first.z; z <= last.z; ++z) {
      for (const auto& [corner, size] : view.rows_in<KnownPortal>({x, z})) {
        const Opening portal{corner, size};
        const BlockPos at = nearest_block_of(portal, target);
        const double distance = (at.corner() - target.corner()).length_squared();
        const bool in_range = std::max(std::abs(at.x - target.x), std::abs(at.z - target.z)) <= range_blocks;
        if (in_range && (!nearest || distance < least_distance) && distance_to_border(view, at.center()) >= 0 &&
            !is_in_damaged_chunk(view, portal)) {
          nearest = portal;
          least_distance = distance;
        }
      }
    }
  }
  return nearest;
}

}  // namespace orrery
