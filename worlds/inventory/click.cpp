#include "worlds/inventory/click.hpp"

#include <algorithm>
#include <utility>

#include "worlds/inventory/quick_move.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/items/bundle.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

using Mode = actions::Click::Mode;

constexpr int left_button = 0;
constexpr int right_button = 1;
constexpr int middle_button = 2;
constexpr int off_hand_key = 40;

/// The left button takes the slot's stack in, and the right one puts a stack into an empty slot.
bool click_with_bundle(Menu& menu, int slot, int button) {
  ItemStack& bundle = menu.inventory.cursor;
  if (!is_bundle(bundle) || menu[slot].empty() == (button == left_button)) {
    return false;
  }
  if (button == right_button) {
    ItemStack lighter = bundle;
    ItemStack taken = take_from_bundle(lighter);
    if (menu.capacity(slot, taken) > 0) {
      bundle = std::move(lighter);
      menu.insert(slot, taken);
      put_in_bundle(bundle, taken);
      menu.hand_over(std::move(taken));
    }
  } else if (const int room = room_in_bundle(bundle, menu[slot]);
             room == menu[slot].count || menu.capacity(slot, menu[slot]) > 0) {
    ItemStack taken = menu.extract(slot, room);
    put_in_bundle(bundle, taken);
  }
  return true;
}

/// The left button puts the cursor's stack in, and the right one takes a stack on to an empty cursor.
bool click_on_bundle(Menu& menu, int slot, int button) {
  ItemStack& cursor = menu.inventory.cursor;
  ItemStack& bundle = menu[slot];
  if (!is_bundle(bundle) || cursor.empty() == (button == left_button)) {
    return false;
  }
  const int choice = menu.window.bundle_slot == slot ? std::exchange(menu.window.bundle_choice, 0) : 0;
  if (menu.capacity(slot, bundle) > 0 && button == left_button) {
    put_in_bundle(bundle, cursor);
  } else if (menu.capacity(slot, bundle) > 0) {
    cursor = take_from_bundle(bundle, choice);
  }
  return true;
}

void pick_up(Menu& menu, int slot, int button) {
  ItemStack& cursor = menu.inventory.cursor;
  ItemStack& stack = menu[slot];
  const int capacity = menu.capacity(slot, cursor);
  if (!menu.releases(slot) || click_with_bundle(menu, slot, button) || click_on_bundle(menu, slot, button)) {
    return;
  }
  if (cursor.empty()) {
    cursor = menu.extract(slot, button == left_button ? stack.count : (stack.count + 1) / 2);
  } else if (capacity == 0) {
    if (stack.same_kind(cursor) && cursor.count + stack.count <= max_stack_size_of(cursor)) {
      ItemStack taken = menu.extract(slot);
      pour(taken, cursor);
    }
  } else if (stack.empty() || stack.same_kind(cursor)) {
    menu.insert(slot, cursor, button == left_button ? cursor.count : 1);
  } else if (cursor.count <= capacity) {
    std::swap(cursor, stack);
  }
}

void swap_with_key(Menu& menu, int slot, int key) {
  if ((key != off_hand_key && (key < 0 || key >= hotbar_size)) || !menu.releases(slot)) {
    return;
  }
  ItemStack& keyed = menu.inventory.stacks[key == off_hand_key ? slots::off_hand : slots::first_hotbar + key];
  const int capacity = menu.capacity(slot, keyed);
  if (keyed.empty()) {
    ItemStack taken = menu.extract(slot);
    // A craft's remainder may have taken the place meanwhile.
    menu.hand_over(std::exchange(keyed, std::move(taken)));
  } else if (keyed.count <= capacity) {
    std::swap(keyed, menu[slot]);
  } else if (capacity > 0) {
    menu.hand_over(std::exchange(menu[slot], split(keyed, capacity)));
  }
}

/// Throwing all of a result makes it again for as long as it stays the same.
void throw_from(Menu& menu, int slot, bool all) {
  const Item item = menu[slot].item;
  for (int left = all ? max_results_per_click : 1; left > 0 && menu[slot].item == item; --left) {
    ItemStack taken = menu.extract(slot, all ? menu[slot].count : 1);
    if (taken.empty()) {
      return;
    }
    menu.thrown.push_back(std::move(taken));
  }
}

/// Fills the cursor from the window's other stacks, breaking into full ones last.
void gather(Menu& menu, bool backwards) {
  ItemStack& cursor = menu.inventory.cursor;
  for (const bool full_ones_too : {false, true}) {
    for (int index = 0; index < menu.size(); ++index) {
      const int slot = backwards ? menu.size() - 1 - index : index;
      const int full = max_stack_size_of(cursor);
      if (slot != menu.rules().result_slot() && menu[slot].same_kind(cursor) &&
          (full_ones_too || menu[slot].count != full)) {
        ItemStack taken = menu.extract(slot, full - cursor.count);
        pour(taken, cursor);
      }
    }
  }
}

bool can_drag_over(Menu& menu, int slot) {
  const ItemStack& cursor = menu.inventory.cursor;
  return menu.has(slot) && menu.capacity(slot, cursor) > 0 && (menu[slot].empty() || menu[slot].same_kind(cursor));
}

/// The left button shares the cursor out evenly, the right puts down one each, and the middle fills each with copies.
void finish_drag(Menu& menu, const Drag& drag) {
  const auto slot_count = static_cast<int>(drag.slots.size());
  if (slot_count == 1) {
    if (drag.button != middle_button) {
      pick_up(menu, drag.slots.front(), drag.button);
    }
    return;
  }
  ItemStack& cursor = menu.inventory.cursor;
  const ItemStack dragged = cursor;
  for (const int slot : drag.slots) {
    if (drag.button == middle_button) {
      ItemStack copies = dragged.with_count(max_stack_size_of(dragged));
      const int offered = copies.count;
      menu.insert(slot, copies);
      split(cursor, offered - copies.count);
    } else {
      menu.insert(slot, cursor, drag.button == left_button ? dragged.count / slot_count : 1);
    }
  }
}

/// A drag is a click to start, one for each slot, and one to finish. Any click out of that order ends it.
void continue_drag(Menu& menu, int slot, int stage_and_button) {
  enum Stage { start, add_slot, finish };
  const int stage = stage_and_button & 3;
  const int button = stage_and_button >> 2 & 3;
  const ItemStack& cursor = menu.inventory.cursor;
  std::optional<Drag> drag = std::exchange(menu.drag, std::nullopt);
  if (cursor.empty()) {
    return;
  }
  if (!drag) {
    if (stage == start && (button < middle_button || (button == middle_button && menu.creative))) {
      menu.drag = Drag{.button = button};
    }
  } else if (stage == add_slot) {
    const bool enough = drag->button == middle_button || std::cmp_greater(cursor.count, drag->slots.size());
    if (enough && can_drag_over(menu, slot) && std::count(drag->slots.begin(), drag->slots.end(), slot) == 0) {
      drag->slots.push_back(slot);
    }
    menu.drag = std::move(drag);
  } else if (stage == finish) {
    finish_drag(menu, *drag);
  }
}

void click_on_slot(Menu& menu, Mode mode, int slot, int button) {
  ItemStack& cursor = menu.inventory.cursor;
  ItemStack& stack = menu[slot];
  if (mode == Mode::pick_up) {
    pick_up(menu, slot, button);
  } else if (mode == Mode::quick_move) {
    quick_move(menu, slot);
  } else if (mode == Mode::swap) {
    swap_with_key(menu, slot, button);
  } else if (mode == Mode::clone && menu.creative && cursor.empty()) {
    cursor = stack.with_count(max_stack_size_of(stack));
  } else if (mode == Mode::drop && cursor.empty()) {
    throw_from(menu, slot, button != 0);
  } else if (mode == Mode::pick_up_all && !cursor.empty() && stack.empty()) {
    gather(menu, button != left_button);
  }
}

}  // namespace

void apply_click(Menu& menu, const actions::Click& click) {
  if (click.mode == Mode::drag) {
    continue_drag(menu, click.slot, click.button);
    return;
  }
  if (menu.drag) {
    menu.drag.reset();
    return;
  }
  const bool by_mouse = click.mode == Mode::pick_up || click.mode == Mode::quick_move;
  if (by_mouse && click.button != left_button && click.button != right_button) {
    return;
  }
  if (menu.has(click.slot)) {
    click_on_slot(menu, click.mode, click.slot, click.button);
  } else if (by_mouse && click.slot == outside_window) {
    ItemStack& cursor = menu.inventory.cursor;
    menu.thrown.push_back(split(cursor, click.button == left_button ? cursor.count : 1));
  }
}

}  // namespace orrery
