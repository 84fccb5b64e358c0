#pragma once

#include <set>

#include <boost/unordered/unordered_flat_map.hpp>

#include "worlds/model/ids.hpp"

namespace orrery {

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
      ids_.insert(ids_.end(), entity);
    }
  }

  void erase(EntityId entity) {
    values_.erase(entity);
    ids_.erase(entity);
  }

  const std::set<EntityId>& ids() const { return ids_; }

 private:
  boost::unordered_flat_map<EntityId, Component> values_;
  std::set<EntityId> ids_;
};

}  // namespace orrery
