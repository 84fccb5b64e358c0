#include "net/replication/recipe_sync.hpp"

#include <vector>

#include "net/protocol/recipe_packets.hpp"
#include "worlds/crafting/recipe_book.hpp"

namespace orrery::net {

void RecipeSync::update(Bytes& out, const std::shared_ptr<const RecipeBook>& book) {
  if (book == sent_) {
    return;
  }
  if (!sent_) {
    write_recipe_book_settings(out, *book);
    write_whole_recipe_book(out, book->known);
  } else if (book->known != sent_->known) {
    if (const auto forgotten = without_recipes(sent_->known, book->known); !forgotten.empty()) {
      write_recipes_forgotten(out, forgotten);
    }
    if (const auto learned = without_recipes(book->known, sent_->known); !learned.empty()) {
      write_recipes_learned(out, learned);
    }
  }
  sent_ = book;
}

}  // namespace orrery::net
