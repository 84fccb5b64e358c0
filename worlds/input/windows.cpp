#include "worlds/input/windows.hpp"

#include <algorithm>
#include <utility>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/containers/beacon.hpp"
#include "worlds/crafting/place_recipe.hpp"
#include "worlds/crafting/recipe_book.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/inventory/abridged.hpp"
#include "worlds/inventory/click.hpp"
#include "worlds/inventory/drop.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/scripts/hooks.hpp"
#include "worlds/villages/trading/merchant_menu.hpp"

namespace orrery {

namespace {

/// Whether the player may do anything in the window with this id.
bool may_work_in(Tx& tx, EntityId player, std::int32_t window) {
  // An earlier input of this tick may have taken the player away from the block.
  close_window_if_lost(tx, player);
  return window == tx.get<Window>(player).id && !tx.get<Window>(player).choices && !is_dead(tx, player) &&
         mode_of(tx, player) != GameMode::spectator;
}

/// What the client means by a stack from its creative inventory.
ItemStack unabridged(const View& view, EntityId player, const ItemStack& sent) {
  const ItemStack& lifted = view.get<Window>(player).lifted;
  if (is_abridged_from(sent, lifted)) {
    return lifted.with_count(sent.count);
  }
  const std::vector<ItemStack>& stacks = view.get<Inventory>(player).stacks;
  const auto is_same = [&](const ItemStack& held) { return sent.same_kind(held); };
  const auto whole = std::ranges::find_if(stacks, [&](const ItemStack& held) { return is_abridged_from(sent, held); });
  return whole == stacks.end() || std::ranges::any_of(stacks, is_same) ? sent : whole->with_count(sent.count);
}

}  // namespace

void click_window(Tx& tx, EntityId player, const actions::Click& click) {
  tx.emit(events::WindowPredicted{player, click.window, click.state_id, click.claims});
  const auto described = [&] { return Happening{.subject = scripts::uuid_or_zero(tx, player), .number = click.slot}; };
  if (const Window& open = tx.get<Window>(player); open.choices && open.id == click.window) {
    tx.emit(events::PlayerInDoubt{player});
    if (click.mode == actions::Click::Mode::pick_up || click.mode == actions::Click::Mode::quick_move) {
      scripts::choose_in_menu(tx, player, click.slot, click.button);
    }
  } else if (may_work_in(tx, player, click.window) && scripts::propose(tx, Hook::click, described)) {
    Menu menu = read_menu(tx, player);
    apply_click(menu, click);
    commit_menu(tx, std::move(menu));
  }
}

void press_button(Tx& tx, EntityId player, const actions::PressButton& press) {
  if (may_work_in(tx, player, press.window)) {
    if (Menu menu = read_menu(tx, player); menu.rules().press != nullptr && menu.rules().press(menu, press.button)) {
      commit_menu(tx, std::move(menu));
      return;
    }
  }
  tx.emit(events::PlayerInDoubt{player});
}

void switch_slot(Tx& tx, EntityId player, const actions::SwitchSlot& change) {
  if (may_work_in(tx, player, change.window) && tx.get<Window>(player).kind == MenuKind::crafter) {
    const BlockPos at = tx.get<Window>(player).positions.front();
    BlockEntity row = *tx.row<BlockEntity>(at);
    if (change.slot >= 0 && change.slot < std::ssize(row.stacks) && row.stacks[change.slot].empty()) {
      row.set_number(change.slot, change.enabled ? 0 : 1);
      tx.put_row(at, std::move(row));
      announce_restock(tx, placed_at(tx, at));
      return;
    }
  }
  tx.emit(events::PlayerInDoubt{player});
}

void choose_in_bundle(Tx& tx, EntityId player, const actions::ChooseInBundle& choice) {
  Window window = tx.get<Window>(player);
  window.bundle_slot = choice.slot;
  window.bundle_choice = std::max(choice.index, 0);
  tx.set(player, std::move(window));
}

void choose_powers(Tx& tx, EntityId player, const actions::ChoosePowers& powers) {
  const Window window = tx.get<Window>(player);
  if (window.kind != MenuKind::beacon || !may_work_in(tx, player, window.id) || !buy_powers(tx, player, powers)) {
    tx.emit(events::PlayerInDoubt{player});
  }
}

void choose_trade(Tx& tx, EntityId player, const actions::ChooseTrade& choice) {
  if (may_work_in(tx, player, tx.get<Window>(player).id)) {
    if (Menu menu = read_menu(tx, player); lay_out_trade(menu, choice.index)) {
      commit_menu(tx, std::move(menu));
    }
  }
  // The client has moved the items by itself, and does not say where.
  tx.emit(events::PlayerInDoubt{player});
}

void name_item(Tx& tx, EntityId player, const actions::NameItem& naming) {
  const Window window = tx.get<Window>(player);
  if (window.kind == MenuKind::anvil && may_work_in(tx, player, window.id)) {
    Menu menu = read_menu(tx, player);
    menu.window.name = naming.name;
    commit_menu(tx, std::move(menu));
  }
}

void place_recipe(Tx& tx, EntityId player, const actions::PlaceRecipe& place) {
  const auto recipe = static_cast<data::RecipeId>(place.recipe);
  if (static_cast<std::int32_t>(recipe) != place.recipe || !knows_recipe(tx, player, recipe) ||
      !may_work_in(tx, player, place.window)) {
    return;
  }
  Menu menu = read_menu(tx, player);
  const RecipePlacing placing = lay_out_recipe(menu, data::recipe(recipe), place.as_many_as_possible);
  if (placing != RecipePlacing::refused) {
    commit_menu(tx, std::move(menu));
  }
  if (placing == RecipePlacing::lacking) {
    tx.emit(events::RecipeHinted{player, place.window, recipe});
  }
}

void set_recipe_book(Tx& tx, EntityId player, const actions::SetRecipeBook& settings) {
  const unsigned bit = 1U << static_cast<unsigned>(settings.book);
  RecipeBook book = tx.get<RecipeBook>(player);
  book.open = settings.open ? book.open | bit : book.open & ~bit;
  book.filtering = settings.filtering ? book.filtering | bit : book.filtering & ~bit;
  tx.set(player, std::move(book));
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

  ItemStack stack = unabridged(tx, player, action.stack);
  stack = stack.with_count(std::min(stack.count, max_stack_size_of(stack)));
  if (names_slot) {
    Inventory inventory = tx.get<Inventory>(player);
    if (ItemStack lifted = std::exchange(inventory.stacks[action.slot], std::move(stack)); !lifted.empty()) {
      Window window = tx.get<Window>(player);
      window.lifted = std::move(lifted);
      tx.set(player, std::move(window));
    }
    tx.set(player, std::move(inventory));
    refresh_window(tx, player);
  } else if (action.slot < 0) {
    drop_from_player(tx, player, stack);
  }
}

}  // namespace orrery
