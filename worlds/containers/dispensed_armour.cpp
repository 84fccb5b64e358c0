#include "worlds/behaviours/behaviours.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/data/properties.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/survival/equipment.hpp"

namespace orrery {
namespace {

bool equip_from_dispenser(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& /*extra*/) {
  const data::EquippableFacts& facts = *data::equippable_of(stack.item);
  const BlockPos front = dispenser.at.beside(data::facing(dispenser.state));
  const Box cube = Box{{0, 0, 0}, {1, 1, 1}}.moved(front.corner());
  for (const EntityId player : tx.entities_in(cube, entity_kinds::player)) {
    if (may_handle_items(tx, player) && occupied_box(tx, player).intersects(cube) &&
        equipped(tx, player, facts.slot).empty()) {
      set_equipped(tx, player, facts.slot, split(stack, 1));
      return true;
    }
  }
  return false;
}

}  // namespace

void add_dispensed_armour(Behaviours& behaviours) {
  behaviours.items("#head_armor #chest_armor #leg_armor #foot_armor #skulls elytra shield carved_pumpkin",
                   {.dispense = equip_from_dispenser});
}

}  // namespace orrery
