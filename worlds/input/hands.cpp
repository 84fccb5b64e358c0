#include "worlds/input/hands.hpp"

#include <algorithm>
#include <utility>

#include "worlds/blocks/carried_data.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/input/doubt.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/inventory/drop.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/model/events.hpp"
#include "worlds/scripts/hooks.hpp"
#include "worlds/survival/hands/readiness.hpp"

namespace orrery {
namespace {

/// The first carrying slot with this kind of stack; the empty stack finds an empty slot.
std::optional<int> find_slot(const Inventory& inventory, const ItemStack& kind) {
  const auto* found = std::find_if(carrying_slots.begin(), carrying_slots.end(),
                                   [&](int slot) { return inventory.stacks[slot].same_kind(kind); });
  return found != carrying_slots.end() ? std::optional{*found} : std::nullopt;
}

/// Selects the next empty slot of the hotbar, if there is one, and returns the stack in hand.
ItemStack& free_a_hand(Inventory& inventory) {
  for (int step = 0; step < hotbar_size; ++step) {
    const int index = (inventory.selected + step) % hotbar_size;
    if (inventory.stacks[slots::first_hotbar + index].empty()) {
      inventory.selected = index;
      break;
    }
  }
  return inventory.stacks[inventory.slot_of(Hand::main)];
}

}  // namespace

void select_slot(Tx& tx, EntityId player, int hotbar_index) {
  if (hotbar_index < 0 || hotbar_index >= hotbar_size) {
    return;
  }
  Inventory inventory = tx.get<Inventory>(player);
  if (inventory.held(Hand::main).item != inventory.stacks[slots::first_hotbar + hotbar_index].item) {
    reset_attack_strength(tx, player);
  }
  inventory.selected = hotbar_index;
  tx.set(player, std::move(inventory));
  tx.emit(events::SelectedByClient{player, hotbar_index});
}

void drop_held(Tx& tx, EntityId player, bool whole_stack) {
  Inventory inventory = tx.get<Inventory>(player);
  const int slot = inventory.slot_of(Hand::main);
  if (!may_handle_items(tx, player) ||
      !scripts::propose(tx, Hook::drop, [&] { return scripts::with_held(tx, player, Hand::main); })) {
    doubt_slot(tx, player, slot);
    return;
  }
  ItemStack& held = inventory.stacks[slot];
  drop_from_player(tx, player, split(held, whole_stack ? held.count : 1));
  tx.set(player, std::move(inventory));
}

void swap_hands(Tx& tx, EntityId player) {
  if (may_handle_items(tx, player)) {
    Inventory inventory = tx.get<Inventory>(player);
    std::swap(inventory.stacks[inventory.slot_of(Hand::main)], inventory.stacks[slots::off_hand]);
    reset_attack_strength(tx, player);
    tx.set(player, std::move(inventory));
  }
}

void pick_block(Tx& tx, EntityId player, const actions::PickBlock& pick) {
  const BlockPos at = pick.at;
  if (!may_handle_items(tx, player) || !may_touch(tx, player, at)) {
    return;
  }
  ItemStack wanted{data::item_of(data::block_of(*tx.block(at))), 1};
  if (wanted.item == Item::air) {
    return;
  }
  if (const auto* row = tx.row<BlockEntity>(at)) {
    wanted = picked_from(wanted, *row, pick.with_data && mode_of(tx, player) == GameMode::creative);
  }
  Inventory inventory = tx.get<Inventory>(player);
  if (const auto slot = find_slot(inventory, wanted); slot && *slot >= slots::first_hotbar) {
    inventory.selected = *slot - slots::first_hotbar;
  } else if (slot) {
    std::swap(free_a_hand(inventory), inventory.stacks[*slot]);
  } else if (mode_of(tx, player) == GameMode::creative) {
    ItemStack displaced = std::exchange(free_a_hand(inventory), wanted);
    if (const auto empty = find_slot(inventory, {})) {
      inventory.stacks[*empty] = std::move(displaced);
    }
  }
  tx.set(player, std::move(inventory));
}

}  // namespace orrery
