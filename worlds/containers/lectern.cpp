#include "worlds/containers/lectern.hpp"

#include <algorithm>
#include <utility>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/blocks/updates.hpp"
#include "worlds/containers/common_hooks.hpp"
#include "worlds/containers/hatch.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/items/fields.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery {
namespace {

constexpr int page_pulse_ticks = 2;
constexpr std::size_t open_page = 0;
enum LecternButton : std::uint8_t { back_button = 1, forward_button = 2, take_button = 3, first_page_button = 100 };

int last_page_of(const ItemStack& book) {
  const nbt::Tag* written = component(book, "written_book_content");
  const Fields content(written != nullptr ? written : component(book, "writable_book_content"));
  return std::max(static_cast<int>(content.list("pages").size()) - 1, 0);
}

int page_of(const BlockEntity& lectern) {
  return std::clamp(lectern.number(open_page), 0, last_page_of(lectern.stacks.front()));
}

void notify_under(Tx& tx, PlacedBlock lectern) {
  notify_neighbours(tx, lectern.at.below(), blocks::lectern);
}

void set_pulse(Tx& tx, PlacedBlock lectern, bool on) {
  change_block(tx, lectern.at, switched(lectern.state, on));
  notify_under(tx, lectern);
}

/// The page that is asked for waits in the window until `turn_page`.
bool press_at_lectern(Menu& menu, int button) {
  if (button == take_button) {
    const bool allowed = mode_of(*menu.view, menu.player) != GameMode::adventure;
    menu.hand_over(allowed ? std::exchange(menu[0], {}) : ItemStack{});
    return allowed;
  }
  if (button != back_button && button != forward_button && button < first_page_button) {
    return false;
  }
  const int page = page_of(*menu.view->row<BlockEntity>(menu.window.positions.front()));
  const int neighbour = button == forward_button ? page + 1 : page - 1;
  const int wanted =
      std::clamp(button >= first_page_button ? button - first_page_button : neighbour, 0, last_page_of(menu[0]));
  menu.window.properties = {wanted};
  menu.uses += wanted != page ? 1 : 0;
  return true;
}

void turn_page(Tx& tx, const Menu& menu) {
  const PlacedBlock lectern = placed_at(tx, menu.window.positions.front());
  BlockEntity row = *tx.row<BlockEntity>(lectern.at);
  row.set_number(open_page, menu.window.properties.front());
  tx.put_row(lectern.at, std::move(row));
  announce_restock(tx, lectern);
  schedule_tick(tx, lectern, page_pulse_ticks);
  show_spectacle(tx, Spectacle::page_turned, lectern.at);
  set_pulse(tx, lectern, true);
}

void book_changed(Tx& tx, PlacedBlock lectern) {
  BlockEntity row = *tx.row<BlockEntity>(lectern.at);
  const BlockState state = data::with_flag(lectern.state, Property::has_book, !holds_nothing(row));
  row.set_number(open_page, 0);
  tx.put_row(lectern.at, std::move(row));
  for (const EntityId reader : viewers_of(tx, lectern.at)) {
    close_window(tx, reader);
  }
  set_pulse(tx, {lectern.at, state}, false);
}

bool lay_book(Tx& tx, PlacedBlock lectern, const Touch& touch, const ItemStack& held) {
  static const data::Tag books = data::find_tag("item", "lectern_books").value();
  const BlockEntity* row = block_entity_of(tx, lectern);
  if (row == nullptr || !holds_nothing(*row) || !data::contains(books, held.item)) {
    return false;
  }
  use_up_held(tx, touch.player, touch.hand);
  put_into(tx, {lectern.at, 0}, held.with_count(1));
  play_sound(tx, "item.book.put", lectern.at.center());
  return true;
}

bool read_book(Tx& tx, PlacedBlock lectern, const Touch& touch) {
  const BlockEntity* row = block_entity_of(tx, lectern);
  return row != nullptr && !holds_nothing(*row) && open_own_window(tx, lectern, touch);
}

int page_gauge(const View& view, PlacedBlock lectern, Face /*toward*/) {
  const BlockEntity* row = block_entity_of(view, lectern);
  if (row == nullptr || holds_nothing(*row)) {
    return 0;
  }
  const int last = last_page_of(row->stacks.front());
  return last > 0 ? 1 + page_of(*row) * (full_power - 1) / last : full_power;
}

int power_downwards(const View& /*view*/, PlacedBlock lectern, Face toward) {
  return toward == Face::down ? own_power(lectern.state) : 0;
}

void lectern_removed(Tx& tx, PlacedBlock was, bool /*by_piston*/) {
  if (is_on(was.state)) {
    notify_under(tx, was);
  }
}

}  // namespace

MenuRules lectern_menu() {
  return {.screen = "lectern",
          .title_key = "container.lectern",
          .home = SlotHome::blocks,
          .slot_count = 1,
          .property_count = 1,
          .shows_inventory = false,
          .capacity = [](int /*slot*/, const ItemStack& /*stack*/) { return 0; },
          .releases = [](const Menu& /*menu*/, int /*slot*/) { return false; },
          .press = press_at_lectern,
          .used = turn_page};
}

void add_lectern(Behaviours& behaviours) {
  behaviours.blocks("lectern", {.removed = lectern_removed,
                                .restocked = book_changed,
                                .tick = [](Tx& tx, PlacedBlock lectern) { set_pulse(tx, lectern, false); },
                                .use_with_item = lay_book,
                                .use = read_book,
                                .power = power_all_round,
                                .strong_power = power_downwards,
                                .gauge = page_gauge});
}

}  // namespace orrery
