#pragma once

#include <limits>
#include <map>

#include "net/replication/chunk_view.hpp"

namespace orrery::net {

/// An audience: the viewers who have been sent the chunk `at` and are within `range` chunks of it.
struct Area {
  int range = 0;
  ChunkPos at;

  /// Longer ranges come first, so that a block reaches a client before any effect on it does.
  bool operator<(const Area& other) const { return range != other.range ? range > other.range : at < other.at; }
};

/// Visits, in order, the entries of the areas that `view` is in. It leaps over the others a row at a time.
template <class Value>
void for_each_seen(const std::map<Area, Value>& areas, const ChunkView& view, auto&& visit) {
  constexpr std::int32_t lowest = std::numeric_limits<std::int32_t>::min();
  const ChunkPos center = view.center();
  for (auto entry = areas.begin(); entry != areas.end();) {
    const auto [range, at] = entry->first;
    const int reach = std::min(range, view.radius());
    const int first_z = center.z - reach;
    if (at.x < center.x - reach) {
      entry = areas.lower_bound({range, {center.x - reach, first_z}});
    } else if (at.x > center.x + reach) {
      entry = areas.lower_bound({range - 1, {lowest, lowest}});
    } else if (at.z < first_z || at.z > center.z + reach) {
      entry = areas.lower_bound({range, {at.z < first_z ? at.x : at.x + 1, first_z}});
    } else {
      if (view.has(at)) {
        visit(entry->first, entry->second);
      }
      ++entry;
    }
  }
}

}  // namespace orrery::net
