#include "actors/directory/shedding.hpp"

#include <algorithm>

#include "actors/cluster/limits.hpp"

namespace orrery::actors {

std::vector<WorldId> Shedding::consider(const NodeEntry& node, const NodeEntry& coolest, Nanoseconds now) {
  std::erase_if(resting_until_, [now](const auto& entry) { return entry.second <= now; });
  if (node.load <= limits::overload) {
    overloaded_seconds_.erase(node.id());
    return {};
  }
  if (++overloaded_seconds_[node.id()] < limits::overloaded_seconds) {
    return {};
  }
  std::vector<to_seat::WorldLoad> heaviest_first = node.loads;
  std::ranges::sort(heaviest_first, std::greater(), &to_seat::WorldLoad::share);
  std::vector<WorldId> chosen;
  double moved = 0;
  for (const auto& [world, share] : heaviest_first) {
    const bool fits = coolest.load + moved + share < limits::most_after_shedding;
    const bool needed = node.load - moved > limits::most_after_shedding && share >= limits::least_shed;
    if (fits && needed && !resting_until_.contains(world) && chosen.size() < limits::worlds_shed_at_once) {
      chosen.push_back(world);
      moved += share;
      resting_until_[world] = now + limits::rest_after_shedding;
    }
  }
  if (!chosen.empty()) {
    // Every node waits, since the loads that they reported are now out of date.
    overloaded_seconds_.clear();
  }
  return chosen;
}

}  // namespace orrery::actors
