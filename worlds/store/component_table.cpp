#include "worlds/store/component_table.hpp"

#include <algorithm>
#include <iterator>

namespace orrery {

void SortedIds::toggle(EntityId entity) {
  toggled_.push_back(entity);
  // Nobody may ever ask for the order, and the changes must not pile up.
  constexpr std::size_t always_gathered = 64;
  if (toggled_.size() > sorted_.size() + always_gathered) {
    all();
  }
}

const std::vector<EntityId>& SortedIds::all() const {
  if (toggled_.empty()) {
    return sorted_;
  }
  std::sort(toggled_.begin(), toggled_.end());
  std::vector<EntityId> changed;
  for (const EntityId entity : toggled_) {
    if (!changed.empty() && changed.back() == entity) {
      changed.pop_back();
    } else {
      changed.push_back(entity);
    }
  }
  std::vector<EntityId> merged;
  merged.reserve(sorted_.size() + changed.size());
  std::set_symmetric_difference(sorted_.begin(), sorted_.end(), changed.begin(), changed.end(),
                                std::back_inserter(merged));
  sorted_ = std::move(merged);
  toggled_.clear();
  return sorted_;
}

}  // namespace orrery
