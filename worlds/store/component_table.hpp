#pragma once

#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "worlds/model/ids.hpp"

namespace orrery {

/// Runtime ids in ascending order. Changes are gathered and merged in one pass, so that neither walking all of them
/// nor removing many costs more than their number.
class SortedIds {
 public:
  /// An id is added only while absent and removed only while present, so both are the same step.
  void toggle(EntityId entity);
  /// It lasts until the next `toggle`.
  const std::vector<EntityId>& all() const;

 private:
  mutable std::vector<EntityId> sorted_;
  mutable std::vector<EntityId> toggled_;
};

/// One kind of component, packed in an open-addressed table by runtime id. Ids are never reused, so an id is a safe
/// handle. A pointer lasts until a component of this kind is added or removed.
template <class Component>
class ComponentTable {
 public:
  const Component* find(EntityId entity) const {
    const auto found = values_.find(entity);
    return found != values_.end() ? &found->second : nullptr;
  }

  void insert_or_assign(EntityId entity, const Component& component) {
    if (values_.insert_or_assign(entity, component).second) {
      ids_.toggle(entity);
    }
  }

  void erase(EntityId entity) {
    if (values_.erase(entity) > 0) {
      ids_.toggle(entity);
    }
  }

  std::size_t size() const { return values_.size(); }
  bool empty() const { return values_.empty(); }
  const std::vector<EntityId>& ids() const { return ids_.all(); }

 private:
  boost::unordered_flat_map<EntityId, Component> values_;
  SortedIds ids_;
};

}  // namespace orrery
