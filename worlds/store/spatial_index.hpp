#pragma once

#include <compare>
#include <optional>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "worlds/data/ids.hpp"
#include "worlds/model/geometry.hpp"
#include "worlds/model/ids.hpp"

namespace orrery {

/// Entities by the 4 x 4 column of blocks that their position is in.
class SpatialIndex {
 public:
  void insert(EntityId entity, EntityKind kind, Vec3 at);
  void erase(EntityId entity, EntityKind kind, Vec3 at);
  static bool same_cell(Vec3 first, Vec3 second);

  /// In no order: at least those whose box could reach into `box`. Asking for one kind passes over the others, so
  /// that looking for an item in a crowd does not cost the crowd.
  std::vector<EntityId> near(const Box& box, std::optional<EntityKind> kind) const;
  /// See View::sample_near.
  std::vector<EntityId> sample(const Box& box, std::size_t most_per_cell, std::uint64_t seed,
                               std::optional<EntityKind> kind) const;
  /// In no order.
  std::vector<EntityId> in(ChunkPos chunk) const;

 private:
  struct Entry {
    EntityKind kind;
    EntityId entity;
    auto operator<=>(const Entry&) const = default;
  };

  /// Each is sorted.
  boost::unordered_flat_map<std::uint64_t, std::vector<Entry>> cells_;
  float widest_ = 0;
};

}  // namespace orrery
