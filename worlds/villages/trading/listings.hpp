#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "worlds/model/villagers.hpp"

// What merchants may offer.
namespace orrery {

/// What is done to the goods, some of it by chance.
enum class Finish : std::uint8_t { plain, enchanted, book, dyed, stew, tipped, water_bottle, invisibility };

struct Listing {
  Trade trade;
  Finish finish{};
  /// The types of villager who offer it, between commas; empty for all.
  std::string types;
};

/// Some trades, from which a merchant draws `draws` different ones.
struct TradeSet {
  /// A profession, or "wandering_trader".
  std::string merchant;
  /// 0 for the wandering trader.
  int level = 0;
  int draws = 0;
  std::vector<Listing> listings;
};

std::span<const TradeSet> trade_sets();

}  // namespace orrery
