#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "worlds/model/geometry.hpp"

namespace orrery::net {

/// The game's bounds on a view distance, in chunks.
inline constexpr int min_view_distance = 2;
inline constexpr int max_view_distance = 32;

inline int view_radius(int clients_view_distance, int servers_view_distance) {
  return std::clamp(clients_view_distance, min_view_distance, servers_view_distance);
}

/// The square of chunks around one viewer, and which of them the client has been sent.
class ChunkView {
 public:
  /// Covers nothing.
  ChunkView() = default;
  /// `radius` is at most max_view_distance.
  ChunkView(ChunkPos center, int radius);

  ChunkPos center() const { return center_; }
  int radius() const { return radius_; }
  std::size_t size() const { return sent_.size(); }
  /// The chunks that it covers, ring by ring from the centre.
  ChunkPos nearest(std::size_t rank) const;

  int distance_to(ChunkPos at) const { return std::max(std::abs(at.x - center_.x), std::abs(at.z - center_.z)); }
  bool covers(ChunkPos at) const { return distance_to(at) <= radius_; }
  bool has(ChunkPos at) const { return covers(at) && sent_[index_of(at)]; }
  /// Whether the client is shown something in this chunk that carries `range` chunks.
  bool sees(ChunkPos at, int range) const { return distance_to(at) <= range && has(at); }

  /// The chunk must be covered.
  void mark_sent(ChunkPos at) { sent_[index_of(at)] = true; }
  /// The rank of the nearest chunk still to be sent, or `size()`.
  std::size_t first_unsent();

 private:
  std::size_t index_of(ChunkPos at) const {
    return (at.x - center_.x + radius_) * (2 * radius_ + 1) + (at.z - center_.z + radius_);
  }

  ChunkPos center_;
  int radius_ = -1;
  std::vector<bool> sent_;
  std::size_t first_unsent_ = 0;
};

}  // namespace orrery::net
