#pragma once

#include <optional>
#include <vector>

#include "worlds/model/inventory.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// A working copy of all that a click can change, with slots numbered as in the open window.
struct Menu {
  Inventory inventory;
  /// The slots of the open containers; none in the player's own window.
  std::vector<ItemStack> contents;
  std::optional<Drag> drag;
  /// What has been thrown out of the window.
  std::vector<ItemStack> thrown;
  bool creative = false;

  int size() const;
  bool has(int slot) const { return slot >= 0 && slot < size(); }
  ItemStack& operator[](int slot);

  /// How many of the item the slot can hold; 0 if it does not take that item.
  int capacity(int slot, Item item) const;
  /// Moves up to `count` items into a slot, as far as the slot takes them.
  void insert(int slot, ItemStack& from, std::int32_t count = INT32_MAX);
};

/// The containers of the player's window must still be there.
Menu read_menu(const View& view, EntityId player);
void commit_menu(Tx& tx, EntityId player, Menu menu);

}  // namespace orrery
