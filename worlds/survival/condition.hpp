#pragma once

#include "worlds/model/living.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

inline Condition condition_of(const View& view, EntityId entity) {
  const auto* condition = view.find<Condition>(entity);
  return condition != nullptr ? *condition : Condition{};
}

/// Stores none while all is well.
inline void set_condition(Tx& tx, EntityId entity, const Condition& condition) {
  if (condition == Condition{}) {
    tx.erase<Condition>(entity);
  } else {
    tx.set(entity, condition);
  }
}

template <class Value>
void set_condition(Tx& tx, EntityId entity, Value Condition::* field, std::type_identity_t<Value> value) {
  Condition condition = condition_of(tx, entity);
  condition.*field = value;
  set_condition(tx, entity, condition);
}

}  // namespace orrery
