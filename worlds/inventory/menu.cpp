#include "worlds/inventory/menu.hpp"

#include <algorithm>
#include <utility>

#include "worlds/blocks/change.hpp"
#include "worlds/crafting/recipe_book.hpp"
#include "worlds/inventory/drop.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/store/bulk.hpp"

namespace orrery {
namespace {

auto& slot_in(auto& menu, int slot) {
  if (menu.contents.empty()) {
    return menu.inventory.stacks[slot];
  }
  const int past_contents = slot - static_cast<int>(menu.contents.size());
  return past_contents < 0 ? menu.contents[slot] : menu.inventory.stacks[slots::first_storage + past_contents];
}

void store_in_blocks(Tx& tx, const Menu& menu) {
  auto next = menu.contents.begin();
  for (const BlockPos at : menu.window.positions) {
    BlockEntity container = *tx.row<BlockEntity>(at);
    const auto end = next + std::ssize(container.stacks);
    if (!std::equal(next, end, container.stacks.begin())) {
      container.stacks.assign(next, end);
      store_block_entity(tx, at, std::move(container));
    }
    next = end;
  }
}

bool is_too_bulky(const View& view, const Menu& menu) {
  // Only books and boxes come near this, so ordinary clicks look no further.
  constexpr std::size_t worth_counting_bytes = std::size_t{16} * 1024;
  const std::size_t held = bulk_of(menu.contents);
  if (bulk_of(menu.inventory.stacks) > max_carried_bulk_bytes ||
      (menu.rules().home != SlotHome::blocks && held > max_carried_bulk_bytes)) {
    return true;
  }
  if (menu.rules().home != SlotHome::blocks || held < worth_counting_bytes ||
      held <= bulk_of(read_menu(view, menu.player).contents)) {
    return false;
  }
  return std::ranges::any_of(menu.window.positions, [&](BlockPos own) {
    std::size_t bytes = held;
    for (const auto& [at, row] : view.rows_in<BlockEntity>(own.chunk())) {
      bytes += std::ranges::count(menu.window.positions, at) == 0 ? bulk_of(row) : 0;
    }
    return bytes > max_stored_bulk_bytes;
  });
}

}  // namespace

int Menu::size() const {
  return contents.empty() ? slots::count
                          : static_cast<int>(contents.size() + (rules().shows_inventory ? carrying_slots.size() : 0));
}

ItemStack& Menu::operator[](int slot) {
  return slot_in(*this, slot);
}

const ItemStack& Menu::operator[](int slot) const {
  return slot_in(*this, slot);
}

int Menu::capacity(int slot, const ItemStack& stack) const {
  const MenuRules& kind = rules();
  if (slot == kind.output_slot || (slot < kind.slot_count && kind.is_shut != nullptr && kind.is_shut(*this, slot))) {
    return 0;
  }
  const int full = max_stack_size_of(stack);
  return slot < kind.slot_count && kind.capacity != nullptr ? std::min(full, kind.capacity(slot, stack)) : full;
}

bool Menu::releases(int slot) const {
  const MenuRules& kind = rules();
  return slot >= kind.slot_count || kind.releases == nullptr || kind.releases(*this, slot);
}

void Menu::insert(int slot, ItemStack& from, std::int32_t count) {
  ItemStack& to = (*this)[slot];
  pour(from, to, std::min(count, capacity(slot, from) - to.count));
}

ItemStack Menu::extract(int slot, std::int32_t count) {
  ItemStack& stack = (*this)[slot];
  if (stack.empty() || count <= 0 || !releases(slot)) {
    return {};
  }
  uses += slot == rules().output_slot ? 1 : 0;
  if (slot != rules().result_slot()) {
    return split(stack, count);
  }
  ItemStack result = stack;
  rules().take(*this);
  compute();
  return result;
}

void Menu::hand_over(ItemStack stack) {
  if (ItemStack rest = add_to_inventory(inventory, std::move(stack)); !rest.empty()) {
    thrown.push_back(std::move(rest));
  }
}

void Menu::consume(int slot, std::int32_t count) {
  split((*this)[slot], count);
}

void Menu::compute() {
  if (rules().compute != nullptr) {
    rules().compute(*this);
  }
}

Menu read_menu(const View& view, EntityId player) {
  Menu menu{.view = &view,
            .player = player,
            .creative = view.get<Abilities>(player).mode == GameMode::creative,
            .window = view.get<Window>(player),
            .inventory = view.get<Inventory>(player)};
  const SlotHome home = menu.rules().home;
  if (home == SlotHome::blocks) {
    for (const BlockPos at : menu.window.positions) {
      const std::vector<ItemStack>& stacks = view.row<BlockEntity>(at)->stacks;
      menu.contents.insert(menu.contents.end(), stacks.begin(), stacks.end());
    }
  } else if (home == SlotHome::ender_chest) {
    menu.contents = view.get<EnderChest>(player).stacks;
  } else if (home == SlotHome::entity) {
    menu.contents = view.get<Cargo>(menu.window.holder).stacks;
  } else if (home == SlotHome::bench) {
    menu.contents = std::exchange(menu.inventory.bench, {});
  }
  if (const auto* drag = view.find<Drag>(player)) {
    menu.drag = *drag;
  }
  menu.compute();
  return menu;
}

void commit_menu(Tx& tx, Menu menu) {
  if (is_too_bulky(tx, menu)) {
    tx.emit(events::PlayerInDoubt{menu.player});
    return;
  }
  const MenuRules& rules = menu.rules();
  menu.compute();
  if (rules.result_slot() != no_slot) {
    menu.window.result = std::exchange(menu[rules.result_slot()], {});
  }
  if (rules.home == SlotHome::bench) {
    menu.inventory.bench = menu.contents;
  }
  tx.set(menu.player, menu.window);
  tx.set(menu.player, menu.inventory);
  if (menu.drag) {
    tx.set(menu.player, *menu.drag);
  } else {
    tx.erase<Drag>(menu.player);
  }
  if (rules.home == SlotHome::ender_chest) {
    tx.set(menu.player, EnderChest{menu.contents});
  } else if (rules.home == SlotHome::entity) {
    tx.set(menu.window.holder, Cargo{menu.contents});
  } else if (rules.home == SlotHome::blocks) {
    store_in_blocks(tx, menu);
  }
  for (const ItemStack& stack : menu.thrown) {
    drop_from_player(tx, menu.player, stack);
  }
  learn_recipes(tx, menu.player, menu.crafted);
  if (menu.uses > 0 && rules.used != nullptr) {
    rules.used(tx, menu);
  }
}

}  // namespace orrery
