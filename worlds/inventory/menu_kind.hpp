#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "worlds/model/inventory.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

struct Menu;

/// Where the items in a menu's own slots are kept. All are saved state.
enum class SlotHome : std::uint8_t {
  inventory,
  /// The block entities at the window's positions, in turn. The first one's `numbers` are the properties.
  blocks,
  ender_chest,
  /// The `Cargo` of the window's holder.
  entity,
  /// `Inventory::bench`, which is emptied into the inventory when the window closes.
  bench,
  /// `Window::choices`, which no click changes.
  choices,
};

struct SlotRange {
  int first = 0;
  int end = 0;
  bool backwards = false;
};

inline constexpr int no_slot = -1;

/// All that sets one kind of menu apart. Its own slots come first, and then the player's storage and hotbar. Any hook
/// may be null. Those that take a `Menu&` change only that working copy.
struct MenuRules {
  /// In the game's registry of menus. A horse's is in none.
  std::string_view screen;
  /// Unless the block has a name, or its kind has a title.
  std::string_view title_key;
  SlotHome home{};
  int slot_count = 0;
  int property_count = 0;
  /// It takes nothing in, and a shift-click fills the inventory from its end.
  int output_slot = no_slot;
  bool shows_inventory = true;

  /// Whether the window may stay open on this block. Containers have no need of it.
  bool (*stands_on)(Block block) = nullptr;
  /// How many of the stack one of its own slots takes, besides the limit of the item. Null takes anything.
  int (*capacity)(int slot, const ItemStack& stack) = nullptr;
  /// Whether one of its own slots takes nothing for now.
  bool (*is_shut)(const Menu& menu, int slot) = nullptr;
  /// Whether the player may take from one of its own slots.
  bool (*releases)(const Menu& menu, int slot) = nullptr;
  /// The own slots to which a shift-click sends a player's stack. None sends it between storage and hotbar.
  /// Null offers it to all of them.
  std::optional<SlotRange> (*route)(const Menu& menu, const ItemStack& stack) = nullptr;
  /// A shift-click on its own slots fills the inventory from the first slot of the storage, not from the end.
  bool returns_forwards = false;

  /// Sets the properties and the result from the other slots. It runs before and after every change.
  void (*compute)(Menu& menu) = nullptr;
  /// Uses up the inputs of a result that has been taken. With this hook the output is a result: a preview that is
  /// taken whole, and that is lost when the window closes.
  void (*take)(Menu& menu) = nullptr;
  /// What a last slot, after the player's, shows for the menu's own stacks. It cannot be clicked.
  ItemStack (*preview)(std::span<const ItemStack> contents) = nullptr;
  /// False refuses the button, which must then have changed nothing.
  bool (*press)(Menu& menu, int button) = nullptr;

  /// Runs once the menu is written back, if `Menu::uses` is above 0: for sounds, wear, and a furnace's experience.
  void (*used)(Tx& tx, const Menu& menu) = nullptr;
  /// Runs for each of the window's positions when the number of players who hold it open changes.
  void (*viewers_changed)(Tx& tx, BlockPos at, int viewers_before, int viewers) = nullptr;

  int result_slot() const { return take != nullptr ? output_slot : no_slot; }
};

/// For `stands_on`.
template <Block Only>
bool is_block(Block block) {
  return block == Only;
}

/// For `route`.
constexpr SlotRange only_slot(int slot) {
  return {slot, slot + 1};
}

/// For `capacity`.
constexpr int any_number_if(bool accepted) {
  return accepted ? INT32_MAX : 0;
}

const MenuRules& rules_of(MenuKind kind);

}  // namespace orrery
