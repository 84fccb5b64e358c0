#pragma once

#include <memory>
#include <utility>

#include "runtime/base/bytes.hpp"
#include "worlds/model/recipe_book.hpp"

namespace orrery::net {

/// The recipe book that one client has, and the packets that bring it up to date.
class RecipeSync {
 public:
  /// The first call sends the whole book. Later ones leave out the settings, which only the client changes.
  void update(Bytes& out, const std::shared_ptr<const RecipeBook>& book);
  /// The client has this book already.
  void resume(std::shared_ptr<const RecipeBook> book) { sent_ = std::move(book); }

 private:
  std::shared_ptr<const RecipeBook> sent_;
};

}  // namespace orrery::net
