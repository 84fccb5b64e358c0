#include "worlds/inventory/quick_move.hpp"

#include "worlds/inventory/stacks.hpp"

namespace orrery {
namespace {

struct SlotRange {
  int first = 0;
  int end = 0;
  bool backwards = false;
};

/// Tops up stacks of the same kind first, and only then uses empty slots.
void spread(Menu& menu, ItemStack& stack, SlotRange range) {
  for (const bool into_empty : {false, true}) {
    for (int index = 0; index < range.end - range.first; ++index) {
      const int slot = range.backwards ? range.end - 1 - index : range.first + index;
      if (menu[slot].empty() == into_empty) {
        menu.insert(slot, stack);
      }
    }
  }
}

void move_within_inventory(Menu& menu, int slot) {
  ItemStack& stack = menu[slot];
  if (const auto worn = worn_slot(stack.item); worn && slot >= slots::first_storage && menu[*worn].empty()) {
    menu.insert(*worn, stack);
  }
  if (slot < slots::first_storage || slot == slots::off_hand) {
    spread(menu, stack, {slots::first_storage, slots::off_hand});
  } else if (slot < slots::first_hotbar) {
    spread(menu, stack, {slots::first_hotbar, slots::off_hand});
  } else {
    spread(menu, stack, {slots::first_storage, slots::first_hotbar});
  }
}

}  // namespace

void quick_move(Menu& menu, int slot) {
  const auto contents_end = static_cast<int>(menu.contents.size());
  if (contents_end == 0) {
    move_within_inventory(menu, slot);
  } else if (slot < contents_end) {
    spread(menu, menu[slot], {.first = contents_end, .end = menu.size(), .backwards = true});
  } else {
    spread(menu, menu[slot], {0, contents_end});
  }
}

}  // namespace orrery
