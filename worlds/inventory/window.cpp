#include "worlds/inventory/window.hpp"

#include <algorithm>
#include <utility>

#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/items.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/inventory/drop.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/inventory/lock.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/mobs/monsters/nether/piglins.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/plugin_rows.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/villages/trading/stall.hpp"

namespace orrery {
namespace {

/// The game counts windows from 1 to this, and starts again.
constexpr std::int32_t last_window_id = 100;
/// An open window allows this much more than the player's reach, so that a push does not close it.
constexpr double open_reach_margin_blocks = 4;

bool suits(const View& view, const MenuRules& rules, const std::vector<BlockPos>& positions) {
  std::size_t slot_count = 0;
  for (const BlockPos at : positions) {
    const auto state = view.block(at);
    const auto* row = view.row<BlockEntity>(at);
    if (!state || (rules.stands_on != nullptr && !rules.stands_on(data::block_of(*state))) ||
        (rules.home == SlotHome::blocks && row == nullptr)) {
      return false;
    }
    slot_count += row != nullptr ? row->stacks.size() : 0;
  }
  return rules.home != SlotHome::blocks || std::cmp_equal(slot_count, rules.slot_count);
}

bool is_cargo_at_hand(const View& view, EntityId player, const MenuRules& rules, EntityId holder) {
  const auto* cargo = view.find<Cargo>(holder);
  return cargo != nullptr && std::ssize(cargo->stacks) == rules.slot_count && is_staying(view, holder) &&
         !is_dead(view, holder) &&
         within_reach(view, player, block_at(view.get<Body>(holder).position), open_reach_margin_blocks);
}

/// Spectators look without moving the lid.
bool holds_lid(const View& view, EntityId player) {
  return view.get<Abilities>(player).mode != GameMode::spectator;
}

/// Tells the blocks of a window that the player has just opened (`change` is 1) or closed (-1).
void tell_of_viewers(Tx& tx, EntityId player, const Window& window, int change) {
  const MenuRules& rules = rules_of(window.kind);
  if (rules.viewers_changed == nullptr || !holds_lid(tx, player)) {
    return;
  }
  for (const BlockPos at : window.positions) {
    const int holders = lid_holders(tx, at);
    if (tx.row<BlockEntity>(at) != nullptr) {
      rules.viewers_changed(tx, at, holders - change, holders);
    }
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
  for (ItemStack& stack : std::exchange(inventory.bench, {})) {
    put_away(stack);
  }
  tx.set(player, std::move(inventory));
}

/// Gives the player the slots that the menu keeps with them.
void make_room(Tx& tx, EntityId player, const MenuRules& rules) {
  if (rules.home == SlotHome::bench) {
    Inventory inventory = tx.get<Inventory>(player);
    inventory.bench.resize(rules.slot_count);
    tx.set(player, std::move(inventory));
  } else if (const auto* chest = tx.find<EnderChest>(player);
             rules.home == SlotHome::ender_chest && (chest == nullptr || chest->stacks.empty())) {
    tx.set(player, EnderChest{std::vector<ItemStack>(rules.slot_count)});
  }
}

}  // namespace

void open_window(Tx& tx, EntityId player, MenuKind kind, std::vector<BlockPos> positions) {
  const MenuRules& rules = rules_of(kind);
  const auto* recalled = tx.find<Recalled>(player);
  if (tx.find<Leaving>(player) != nullptr || (recalled != nullptr && recalled->last_tick >= tx.ticks_run()) ||
      tx.get<ClientSync>(player).ticks_here == 0 || !suits(tx, rules, positions)) {
    return;
  }
  if (std::ranges::any_of(positions, [&](BlockPos at) { return is_locked_to(tx, player, at); })) {
    tx.emit(events::Told{
        player,
        translate("container.isLocked",
                  {translate(data::translation_key(data::item_of(data::block_of(*tx.block(positions.front())))))}),
        true});
    play_sound(tx, "block.chest.locked", positions.front().center());
    return;
  }
  close_window(tx, player);
  make_room(tx, player, rules);
  const std::int32_t id = tx.get<Window>(player).last_id % last_window_id + 1;
  Window window{.id = id, .kind = kind, .positions = std::move(positions), .last_id = id};
  window.properties.resize(rules.home == SlotHome::bench ? rules.property_count : 0);
  tx.set(player, window);
  refresh_window(tx, player);
  tell_of_viewers(tx, player, window, 1);
  if (!window.positions.empty()) {
    offend_piglins(tx, player, state_at(tx, window.positions.front()), Trespass::opening);
  }
}

void open_window_on(Tx& tx, EntityId player, MenuKind kind, EntityId holder) {
  if (!is_cargo_at_hand(tx, player, rules_of(kind), holder)) {
    return;
  }
  const std::int32_t id_before = tx.get<Window>(player).id;
  open_window(tx, player, kind, {});
  if (Window window = tx.get<Window>(player); window.id != id_before) {
    window.holder = holder;
    tx.set(player, std::move(window));
  }
}

void close_window(Tx& tx, EntityId player) {
  tx.erase<Drag>(player);
  put_away_loose_items(tx, player);
  const Window window = tx.get<Window>(player);
  tx.set(player, Window{.last_id = window.last_id});
  tell_of_viewers(tx, player, window, -1);
}

void close_window_if_lost(Tx& tx, EntityId player) {
  if (const Window& open = tx.get<Window>(player);
      open.holder != EntityId::none && !is_cargo_at_hand(tx, player, rules_of(open.kind), open.holder)) {
    close_window(tx, player);
  }
  const Window& window = tx.get<Window>(player);
  const auto is_near = [&](BlockPos at) { return within_reach(tx, player, at, open_reach_margin_blocks); };
  if (window.id != 0 && (tx.find<Leaving>(player) != nullptr || is_stall_lost(tx, player) ||
                         !suits(tx, rules_of(window.kind), window.positions) ||
                         !std::all_of(window.positions.begin(), window.positions.end(), is_near))) {
    close_window(tx, player);
  }
}

void refresh_window(Tx& tx, EntityId player) {
  if (rules_of(tx.get<Window>(player).kind).compute != nullptr) {
    commit_menu(tx, read_menu(tx, player));
  }
}

std::vector<EntityId> viewers_of(const View& view, BlockPos at) {
  std::vector<EntityId> players = view.entities_with<Window>();
  std::erase_if(players, [&](EntityId player) {
    const std::vector<BlockPos>& positions = view.get<Window>(player).positions;
    return std::find(positions.begin(), positions.end(), at) == positions.end();
  });
  return players;
}

int lid_holders(const View& view, BlockPos at) {
  return static_cast<int>(
      std::ranges::count_if(viewers_of(view, at), [&](EntityId viewer) { return holds_lid(view, viewer); }));
}

}  // namespace orrery
