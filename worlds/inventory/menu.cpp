#include "worlds/inventory/menu.hpp"

#include <algorithm>
#include <utility>

#include "worlds/data/items.hpp"
#include "worlds/inventory/drop.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/model/block_entity.hpp"

namespace orrery {

int Menu::size() const {
  return contents.empty() ? slots::count : static_cast<int>(contents.size() + carrying_slots.size());
}

ItemStack& Menu::operator[](int slot) {
  if (contents.empty()) {
    return inventory.stacks[slot];
  }
  const int past_contents = slot - static_cast<int>(contents.size());
  return past_contents < 0 ? contents[slot] : inventory.stacks[slots::first_storage + past_contents];
}

int Menu::capacity(int slot, Item item) const {
  if (contents.empty() && slot == slots::crafting_result) {
    return 0;
  }
  if (contents.empty() && slot >= slots::head && slot <= slots::feet) {
    return worn_slot(item) == slot ? 1 : 0;
  }
  return data::max_stack_size(item);
}

void Menu::insert(int slot, ItemStack& from, std::int32_t count) {
  ItemStack& to = (*this)[slot];
  pour(from, to, std::min(count, capacity(slot, from.item) - to.count));
}

Menu read_menu(const View& view, EntityId player) {
  Menu menu{.inventory = view.get<Inventory>(player),
            .creative = view.get<Abilities>(player).mode == GameMode::creative};
  for (const BlockPos at : view.get<Window>(player).containers) {
    const std::vector<ItemStack>& stacks = view.row<BlockEntity>(at)->stacks;
    menu.contents.insert(menu.contents.end(), stacks.begin(), stacks.end());
  }
  if (const auto* drag = view.find<Drag>(player)) {
    menu.drag = *drag;
  }
  return menu;
}

void commit_menu(Tx& tx, EntityId player, Menu menu) {
  const Window window = tx.get<Window>(player);
  auto next = menu.contents.begin();
  for (const BlockPos at : window.containers) {
    BlockEntity container = *tx.row<BlockEntity>(at);
    for (ItemStack& stack : container.stacks) {
      stack = std::move(*next++);
    }
    tx.put_row(at, std::move(container));
  }
  tx.set(player, std::move(menu.inventory));
  if (menu.drag) {
    tx.set(player, std::move(*menu.drag));
  } else {
    tx.erase<Drag>(player);
  }
  for (const ItemStack& stack : menu.thrown) {
    drop_from_player(tx, player, stack);
  }
}

}  // namespace orrery
