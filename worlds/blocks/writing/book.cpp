#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/writing/writing.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/player.hpp"

namespace orrery {
namespace {

constexpr int hotbar_size = slots::off_hand - slots::first_hotbar;
/// What a client calls the off hand when it edits a book.
constexpr int off_hand_in_edits = 40;
/// Every page full of Latin letters fits, and so does whatever a page can show of any other script.
constexpr std::size_t max_book_bytes = std::size_t{max_book_pages} * max_page_characters;

/// None if the edit is past a limit.
std::optional<ItemStack> edited_book(ItemStack book, const actions::EditBook& edit, const std::string& author) {
  nbt::List pages;
  std::size_t bytes = 0;
  for (const std::string& page : edit.pages) {
    pages.push_back({page});
    bytes += page.size();
  }
  nbt::Compound content({{"pages", {std::move(pages)}}});
  book = without_component(std::move(book), "writable_book_content");
  if (edit.title) {
    book.item = items::written_book;
    content.set("title", {*edit.title});
    content.set("author", {author});
    content.set("resolved", {1});
  }
  const std::string_view name = edit.title ? "written_book_content" : "writable_book_content";
  const nbt::Tag value{std::move(content)};
  if (bytes > max_book_bytes || !canonical_component(name, value)) {
    return std::nullopt;
  }
  return with_component(std::move(book), name, value);
}

bool read_book(Tx& tx, EntityId player, Hand hand) {
  tx.emit(events::BookOpened{player, hand});
  return true;
}

}  // namespace

void edit_book(Tx& tx, EntityId player, const actions::EditBook& edit) {
  Inventory inventory = tx.get<Inventory>(player);
  const bool in_hotbar = edit.slot >= 0 && edit.slot < hotbar_size;
  ItemStack& held = inventory.stacks[in_hotbar ? slots::first_hotbar + edit.slot : slots::off_hand];
  const bool allowed = (in_hotbar || edit.slot == off_hand_in_edits) && held.item == items::writable_book &&
                       may_handle_items(tx, player);
  auto edited = allowed ? edited_book(held, edit, tx.get<Player>(player).name) : std::nullopt;
  if (!edited) {
    tx.emit(events::PlayerInDoubt{player});
    return;
  }
  held = std::move(*edited);
  tx.set(player, std::move(inventory));
}

void add_books(Behaviours& behaviours) {
  behaviours.items("written_book", {.use = read_book});
}

}  // namespace orrery
