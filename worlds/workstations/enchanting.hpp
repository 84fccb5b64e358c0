#pragma once

#include <array>
#include <vector>

#include "runtime/base/random.hpp"
#include "worlds/data/gameplay_ids.hpp"
#include "worlds/model/item_stack.hpp"

// What chance enchants an item with.
namespace orrery {

inline constexpr int offer_count = 3;

struct LevelledEnchantment {
  Enchantment enchantment{};
  int level = 0;
};

struct EnchantingOffer {
  /// The level that the player needs; 0 for no offer.
  int cost_levels = 0;
  std::vector<LevelledEnchantment> enchantments;
  /// The place of the one that the table shows.
  int clue = 0;
};

/// Draws from the enchantments that a table offers. None for an item that cannot be enchanted.
std::vector<LevelledEnchantment> draw_enchantments(Random& random, const ItemStack& stack, int cost_levels);
/// As chests and fishing give it: enchanted from all that loot may have, such as Mending and the curses.
ItemStack enchanted_as_treasure(Random& random, const ItemStack& stack, int cost_levels);

/// The same for the same seed, item and shelves. An item that is enchanted already gets no offer.
std::array<EnchantingOffer, offer_count> enchanting_offers(std::int32_t seed, const ItemStack& stack, int bookshelves);

/// A book becomes an enchanted book.
ItemStack enchanted_with(ItemStack stack, const std::vector<LevelledEnchantment>& enchantments);

}  // namespace orrery
