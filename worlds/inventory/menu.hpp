#pragma once

#include <optional>
#include <vector>

#include "worlds/inventory/menu_kind.hpp"

namespace orrery {

/// One click takes a result at most this often. Each takes an item from a slot, and no stack is larger.
inline constexpr int max_results_per_click = 99;

/// A working copy of all that a click can change, with slots numbered as in the open window.
struct Menu {
  /// For hooks that look at the player or around the block.
  const View* view = nullptr;
  EntityId player{};
  bool creative = false;

  Window window;
  Inventory inventory;
  /// The menu's own slots; none in the player's own window.
  std::vector<ItemStack> contents;
  std::optional<Drag> drag;

  /// What has been thrown out of the window.
  std::vector<ItemStack> thrown;
  /// How many times something has been taken from the output, or a button has had a price.
  int uses = 0;
  /// What those uses cost in levels, and set free in points. The `used` hook settles both.
  int levels_spent = 0;
  int experience_released = 0;
  /// The recipes that those uses followed.
  std::vector<data::RecipeId> crafted;

  const MenuRules& rules() const { return rules_of(window.kind); }
  int size() const;
  bool has(int slot) const { return slot >= 0 && slot < size(); }
  ItemStack& operator[](int slot);
  const ItemStack& operator[](int slot) const;

  /// How many of the stack's kind the slot can hold; 0 if it does not take them.
  int capacity(int slot, const ItemStack& stack) const;
  bool releases(int slot) const;
  /// Moves up to `count` items into a slot, as far as the slot takes them.
  void insert(int slot, ItemStack& from, std::int32_t count = INT32_MAX);
  /// Takes up to `count` items out of a slot that releases them. A result comes whole, and uses up its inputs.
  ItemStack extract(int slot, std::int32_t count = INT32_MAX);
  /// Into the inventory, and what does not fit on to the ground.
  void hand_over(ItemStack stack);
  /// Uses up some of a slot's items.
  void consume(int slot, std::int32_t count = 1);
  /// Brings the result and the properties up to date.
  void compute();
};

/// The blocks of the player's window must still be there.
Menu read_menu(const View& view, EntityId player);
void commit_menu(Tx& tx, Menu menu);

}  // namespace orrery
