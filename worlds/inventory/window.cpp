#include "worlds/inventory/window.hpp"

#include <algorithm>
#include <utility>

#include "worlds/blocks/container.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/inventory/drop.hpp"
#include "worlds/inventory/give.hpp"

namespace orrery {
namespace {

/// The game counts windows from 1 to this, and starts again.
constexpr std::int32_t last_window_id = 100;
/// An open container allows this much more than the player's reach, so that a push does not close it.
constexpr double open_reach_margin_blocks = 4;

/// Spectators look without moving the lid.
int lid_holders(const View& view, BlockPos at) {
  const std::vector<EntityId> viewers = viewers_of(view, at);
  return static_cast<int>(std::count_if(viewers.begin(), viewers.end(), [&](EntityId viewer) {
    return view.get<Abilities>(viewer).mode != GameMode::spectator;
  }));
}

/// Sets a window that shows `at` where the last did not, or the other way round.
void set_window(Tx& tx, EntityId player, const Window& window, BlockPos at) {
  const int before = lid_holders(tx, at);
  tx.set(player, window);
  if (const int after = lid_holders(tx, at); after != before && is_container(tx, at)) {
    move_lid(tx, at, before, after);
  }
}

void put_away_loose_items(Tx& tx, EntityId player) {
  Inventory inventory = tx.get<Inventory>(player);
  const auto put_away = [&](ItemStack& stack) {
    if (!stack.empty()) {
      drop_from_player(tx, player, add_to_inventory(inventory, std::exchange(stack, {})));
    }
  };
  put_away(inventory.cursor);
  for (int slot = slots::first_crafting; slot < slots::head; ++slot) {
    put_away(inventory.stacks[slot]);
  }
  tx.set(player, std::move(inventory));
}

}  // namespace

void open_container(Tx& tx, EntityId player, BlockPos at) {
  if (tx.find<Leaving>(player) != nullptr || tx.get<ClientSync>(player).ticks_here == 0 || is_lid_blocked(tx, at)) {
    return;
  }
  close_window(tx, player);
  const std::int32_t id = tx.get<Window>(player).last_id % last_window_id + 1;
  set_window(tx, player, Window{.id = id, .containers = {at}, .last_id = id}, at);
}

void close_window(Tx& tx, EntityId player) {
  tx.erase<Drag>(player);
  put_away_loose_items(tx, player);
  Window window = tx.get<Window>(player);
  window.id = 0;
  while (!window.containers.empty()) {
    const BlockPos at = window.containers.back();
    window.containers.pop_back();
    set_window(tx, player, window, at);
  }
}

void close_window_if_lost(Tx& tx, EntityId player) {
  const auto is_lost = [&](BlockPos at) {
    return !is_container(tx, at) || !within_reach(tx, player, at, open_reach_margin_blocks) ||
           tx.find<Leaving>(player) != nullptr;
  };
  const std::vector<BlockPos>& containers = tx.get<Window>(player).containers;
  if (std::any_of(containers.begin(), containers.end(), is_lost)) {
    close_window(tx, player);
  }
}

std::vector<EntityId> viewers_of(const View& view, BlockPos at) {
  std::vector<EntityId> players = view.entities_with<Window>();
  std::erase_if(players, [&](EntityId player) {
    const std::vector<BlockPos>& containers = view.get<Window>(player).containers;
    return std::find(containers.begin(), containers.end(), at) == containers.end();
  });
  return players;
}

}  // namespace orrery
