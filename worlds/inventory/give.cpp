#include "worlds/inventory/give.hpp"

#include <utility>

#include "worlds/inventory/drop.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/store/bulk.hpp"

namespace orrery {

ItemStack add_to_inventory(Inventory& inventory, ItemStack stack) {
  if (const std::size_t bytes = bulk_of(stack);
      bytes > 0 && bytes + bulk_of(inventory.stacks) > max_carried_bulk_bytes / 2) {
    return stack;
  }
  const auto top_up = [&](int slot) {
    if (!inventory.stacks[slot].empty()) {
      pour(stack, inventory.stacks[slot]);
    }
  };
  top_up(inventory.slot_of(Hand::main));
  top_up(slots::off_hand);
  for (const int slot : carrying_slots) {
    top_up(slot);
  }
  for (const int slot : carrying_slots) {
    pour(stack, inventory.stacks[slot]);
  }
  return stack;
}

ItemStack add_to_inventory(Tx& tx, EntityId player, ItemStack stack) {
  Inventory inventory = tx.get<Inventory>(player);
  ItemStack rest = add_to_inventory(inventory, std::move(stack));
  tx.set(player, std::move(inventory));
  return rest;
}

void give(Tx& tx, EntityId player, ItemStack stack) {
  ItemStack rest = add_to_inventory(tx, player, std::move(stack));
  while (!rest.empty()) {
    drop_from_player(tx, player, split(rest, max_stack_size_of(rest)), 0);
  }
}

}  // namespace orrery
