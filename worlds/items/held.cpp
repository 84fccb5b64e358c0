#include "worlds/items/held.hpp"

#include <algorithm>
#include <utility>

#include "worlds/input/guards.hpp"
#include "worlds/inventory/drop.hpp"
#include "worlds/inventory/give.hpp"

namespace orrery {

ItemStack held_by(const View& view, EntityId player, Hand hand) {
  return view.get<Inventory>(player).held(hand);
}

void set_held(Tx& tx, EntityId player, Hand hand, ItemStack stack) {
  Inventory inventory = tx.get<Inventory>(player);
  inventory.stacks[inventory.slot_of(hand)] = std::move(stack);
  tx.set(player, std::move(inventory));
}

void use_up_held(Tx& tx, EntityId player, Hand hand, int count) {
  if (mode_of(tx, player) != GameMode::creative) {
    const ItemStack held = held_by(tx, player, hand);
    set_held(tx, player, hand, held.with_count(held.count - count));
  }
}

void exchange_held(Tx& tx, EntityId player, Hand hand, const ItemStack& result) {
  if (mode_of(tx, player) == GameMode::creative) {
    const auto is_result = [&](const ItemStack& stack) { return stack.same_kind(result); };
    if (std::ranges::none_of(tx.get<Inventory>(player).stacks, is_result)) {
      static_cast<void>(add_to_inventory(tx, player, result));
    }
  } else if (held_by(tx, player, hand).count == 1) {
    set_held(tx, player, hand, result);
  } else {
    use_up_held(tx, player, hand);
    drop_from_player(tx, player, add_to_inventory(tx, player, result));
  }
}

}  // namespace orrery
