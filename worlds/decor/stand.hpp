#pragma once

#include "worlds/mobs/species.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/equipment.hpp"

namespace orrery {

inline Stand stand_of(const View& view, EntityId entity) {
  const auto* stand = view.find<Stand>(entity);
  return stand != nullptr ? *stand : Stand{};
}

inline bool is_marker(const View& view, EntityId entity) {
  const auto* stand = view.find<Stand>(entity);
  return stand != nullptr && stand->marker;
}

/// Whether the stand has such a slot, and no command has barred putting things there.
bool stand_takes(const View& view, EntityId stand, EquipmentSlot slot);

/// A player's click: swaps what they hold with what the stand has in its place, or else where it was touched.
bool swap_with_stand(Tx& tx, EntityId stand, const Offer& offer);

}  // namespace orrery
