#include "net/replication/chunk_view.hpp"

#include <tuple>

namespace orrery::net {
namespace {

/// Ring by ring, so that the offsets of any smaller view are a prefix.
std::vector<ChunkPos> offsets_nearest_first() {
  std::vector<ChunkPos> offsets;
  for (int x = -max_view_distance; x <= max_view_distance; ++x) {
    for (int z = -max_view_distance; z <= max_view_distance; ++z) {
      offsets.push_back({x, z});
    }
  }
  std::ranges::sort(offsets, {}, [](ChunkPos offset) {
    return std::tuple(ChunkView().distance_to(offset), offset.x * offset.x + offset.z * offset.z, offset);
  });
  return offsets;
}

}  // namespace

ChunkView::ChunkView(ChunkPos center, int radius)
    : center_(center), radius_(radius), sent_((2 * radius + 1) * (2 * radius + 1)) {}

ChunkPos ChunkView::nearest(std::size_t rank) const {
  static const std::vector<ChunkPos> offsets = offsets_nearest_first();
  return {center_.x + offsets[rank].x, center_.z + offsets[rank].z};
}

std::size_t ChunkView::first_unsent() {
  while (first_unsent_ < size() && has(nearest(first_unsent_))) {
    ++first_unsent_;
  }
  return first_unsent_;
}

}  // namespace orrery::net
