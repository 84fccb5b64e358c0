#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/container.hpp"
#include "worlds/containers/front_slot.hpp"
#include "worlds/containers/hatch.hpp"
#include "worlds/containers/sides.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/items/held.hpp"

namespace orrery {
namespace {

constexpr int bookshelf_rows = 2;
constexpr std::array occupied_flags{Property::slot_0_occupied, Property::slot_1_occupied, Property::slot_2_occupied,
                                    Property::slot_3_occupied, Property::slot_4_occupied, Property::slot_5_occupied};
/// Which of its block entity's numbers. It counts from 1.
constexpr std::size_t last_slot_used = 0;

void show_books(Tx& tx, PlacedBlock bookshelf) {
  BlockEntity row = *tx.row<BlockEntity>(bookshelf.at);
  BlockState state = bookshelf.state;
  for (int slot = 0; slot < std::ssize(occupied_flags); ++slot) {
    const bool occupied = !row.stacks[slot].empty();
    if (occupied != data::flag(state, occupied_flags[slot])) {
      state = data::with_flag(state, occupied_flags[slot], occupied);
      row.set_number(last_slot_used, slot + 1);
    }
  }
  tx.put_row(bookshelf.at, std::move(row));
  change_block(tx, bookshelf.at, state);
}

void rustle(Tx& tx, BlockPos at, const std::string& sound, const ItemStack& book) {
  play_sound(tx, book.item == items::enchanted_book ? sound + ".enchanted" : sound, at.center());
}

bool shelve_book(Tx& tx, PlacedBlock bookshelf, const Touch& touch, const ItemStack& held) {
  const BlockEntity* row = block_entity_of(tx, bookshelf);
  const auto slot = front_slot(bookshelf.state, touch, bookshelf_rows);
  if (row == nullptr || !slot || row->stacks[*slot].count >= slot_capacity(row->kind, *slot, held)) {
    return false;
  }
  use_up_held(tx, touch.player, touch.hand);
  put_into(tx, {bookshelf.at, *slot}, held.with_count(1));
  rustle(tx, bookshelf.at, "block.chiseled_bookshelf.insert", held);
  return true;
}

bool take_book(Tx& tx, PlacedBlock bookshelf, const Touch& touch) {
  const BlockEntity* row = block_entity_of(tx, bookshelf);
  const auto slot = front_slot(bookshelf.state, touch, bookshelf_rows);
  if (row != nullptr && slot && !row->stacks[*slot].empty()) {
    const ItemStack book = take_one(tx, {bookshelf.at, *slot});
    give(tx, touch.player, book);
    rustle(tx, bookshelf.at, "block.chiseled_bookshelf.pickup", book);
  }
  return slot.has_value();
}

int bookshelf_gauge(const View& view, PlacedBlock bookshelf, Face /*toward*/) {
  const BlockEntity* row = block_entity_of(view, bookshelf);
  return row != nullptr ? std::clamp<int>(row->number(last_slot_used), 0, occupied_flags.size()) : 0;
}

}  // namespace

void add_chiseled_bookshelf(Behaviours& behaviours) {
  behaviours.blocks(
      "chiseled_bookshelf",
      {.restocked = show_books, .use_with_item = shelve_book, .use = take_book, .gauge = bookshelf_gauge});
}

}  // namespace orrery
