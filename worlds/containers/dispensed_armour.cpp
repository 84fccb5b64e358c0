#include "worlds/containers/dispensed_armour.hpp"

#include <algorithm>

#include "worlds/data/entity_names.hpp"
#include "worlds/data/properties.hpp"
#include "worlds/decor/stand.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {

bool equip_from_dispenser(Tx& tx, PlacedBlock dispenser, ItemStack& stack) {
  const auto wearing = wearing_of(stack, entity_kinds::player);
  if (!wearing || !wearing->dispensable || std::ranges::count(equipment_slots, wearing->slot) == 0) {
    return false;
  }
  const BlockPos front = dispenser.at.beside(data::facing(dispenser.state));
  const Box cube = Box{{0, 0, 0}, {1, 1, 1}}.moved(front.corner());
  const auto is_willing = [&](EntityId entity) {
    return is_player(tx, entity)
               ? may_handle_items(tx, entity)
               : tx.find<Stand>(entity) != nullptr && is_staying(tx, entity) && stand_takes(tx, entity, wearing->slot);
  };
  for (const EntityId wearer : tx.entities_in(cube)) {
    if (is_willing(wearer) && occupied_box(tx, wearer).intersects(cube) &&
        equipped(tx, wearer, wearing->slot).empty()) {
      set_equipped(tx, wearer, wearing->slot, split(stack, 1));
      return true;
    }
  }
  return false;
}

}  // namespace orrery
