#include "worlds/input/windows.hpp"

#include <algorithm>
#include <utility>

#include "worlds/data/items.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/inventory/click.hpp"
#include "worlds/inventory/drop.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/events.hpp"

namespace orrery {

void click_window(Tx& tx, EntityId player, const actions::Click& click) {
  tx.emit(events::WindowPredicted{player, click.window, click.state_id, click.claims});
  // An earlier input of this tick may have taken the player away from the container.
  close_window_if_lost(tx, player);
  if (click.window != tx.get<Window>(player).id || is_dead(tx, player) || mode_of(tx, player) == GameMode::spectator) {
    return;
  }
  Menu menu = read_menu(tx, player);
  apply_click(menu, click);
  commit_menu(tx, player, std::move(menu));
}

void close_window_for_client(Tx& tx, EntityId player, std::int32_t window) {
  if (window != tx.get<Window>(player).id) {
    return;
  }
  close_window(tx, player);
  if (window != 0) {
    tx.emit(events::ClosedByClient{player});
  }
}

void set_creative_slot(Tx& tx, EntityId player, const actions::SetCreativeSlot& action) {
  const bool names_slot = action.slot >= slots::first_crafting && action.slot < slots::count;
  events::WindowPredicted predicted{.player = player};
  if (names_slot) {
    predicted.claims.push_back({action.slot, action.stack.item, action.stack.count});
  }
  tx.emit(std::move(predicted));
  if (!action.whole) {
    tx.emit(events::PlayerInDoubt{player});
  }
  if (mode_of(tx, player) != GameMode::creative || is_dead(tx, player)) {
    return;
  }

  ItemStack stack = action.stack.with_count(std::min(action.stack.count, data::max_stack_size(action.stack.item)));
  if (names_slot) {
    Inventory inventory = tx.get<Inventory>(player);
    inventory.stacks[action.slot] = std::move(stack);
    tx.set(player, std::move(inventory));
  } else if (action.slot < 0) {
    drop_from_player(tx, player, stack);
  }
}

}  // namespace orrery
