#include "worlds/inventory/quick_move.hpp"

#include "worlds/inventory/stacks.hpp"

namespace orrery {
namespace {

int slot_at(SlotRange range, int index) {
  return range.backwards ? range.end - 1 - index : range.first + index;
}

/// Tops up stacks of the same kind first, and only then uses empty slots. True if anything moved.
bool spread(Menu& menu, ItemStack& stack, SlotRange range) {
  const int before = stack.count;
  for (const bool into_empty : {false, true}) {
    for (int index = 0; index < range.end - range.first; ++index) {
      if (const int slot = slot_at(range, index); menu[slot].empty() == into_empty) {
        menu.insert(slot, stack);
      }
    }
  }
  return stack.count != before;
}

/// The storage and the hotbar.
SlotRange carried(const Menu& menu, bool backwards) {
  const int first = menu.rules().slot_count;
  return {first, first + static_cast<int>(carrying_slots.size()), backwards};
}

/// Takes the result again and again while it stays the same. As in the game, one that fits in part is dropped in part.
void collect_results(Menu& menu, int slot) {
  const SlotRange range = carried(menu, true);
  const Item item = menu[slot].item;
  for (int left = max_results_per_click; left > 0 && menu[slot].item == item; --left) {
    if (!has_room(menu, menu[slot], range)) {
      return;
    }
    ItemStack result = menu.extract(slot);
    if (result.empty()) {
      return;
    }
    spread(menu, result, range);
    menu.thrown.push_back(std::move(result));
  }
}

void move_from_player(Menu& menu, int slot) {
  const MenuRules& rules = menu.rules();
  ItemStack& stack = menu[slot];
  const auto range = rules.route != nullptr ? rules.route(menu, stack) : SlotRange{0, rules.slot_count};
  if (range) {
    spread(menu, stack, *range);
  }
  // What is left of a stack of which one was put on moves on.
  if (range && rules.home != SlotHome::inventory) {
    return;
  }
  const SlotRange all = carried(menu, false);
  const int first_hotbar = all.end - hotbar_size;
  const bool in_hotbar = slot >= first_hotbar && slot < all.end;
  spread(menu, stack, {slot < first_hotbar ? first_hotbar : all.first, in_hotbar ? first_hotbar : all.end});
}

}  // namespace

bool has_room(const Menu& menu, const ItemStack& stack, SlotRange range) {
  for (int slot = range.first; slot < range.end; ++slot) {
    if (menu[slot].empty() || (menu[slot].same_kind(stack) && menu[slot].count < menu.capacity(slot, stack))) {
      return true;
    }
  }
  return false;
}

void quick_move(Menu& menu, int slot) {
  const MenuRules& rules = menu.rules();
  if (menu[slot].empty() || !menu.releases(slot)) {
    return;
  }
  const SlotRange range = carried(menu, slot == rules.output_slot || !rules.returns_forwards);
  if (slot == rules.result_slot()) {
    collect_results(menu, slot);
  } else if (slot >= range.first) {
    move_from_player(menu, slot);
  } else if (spread(menu, menu[slot], range) && slot == rules.output_slot) {
    ++menu.uses;
  }
}

}  // namespace orrery
