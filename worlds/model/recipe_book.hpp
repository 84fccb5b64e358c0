#pragma once

#include <cstdint>
#include <vector>

#include "runtime/base/fields.hpp"
#include "worlds/data/ids.hpp"

namespace orrery {

namespace data {
enum class RecipeId : std::uint16_t;
}

/// In the order of the game's ids.
enum class RecipeBookKind : std::uint8_t { crafting, furnace, blast_furnace, smoker };
inline constexpr int recipe_book_kind_count = 4;

struct RecipeBook {
  /// In the order of learning.
  std::vector<data::RecipeId> known;
  /// The ingredients that have taught the player their recipes, which each does only once.
  std::vector<Item> studied;
  /// A bit for each kind of book, from the lowest.
  std::uint8_t open = 0;
  std::uint8_t filtering = 0;

  ORRERY_FIELDS(known, studied, open, filtering)
  bool operator==(const RecipeBook&) const = default;
};

}  // namespace orrery
