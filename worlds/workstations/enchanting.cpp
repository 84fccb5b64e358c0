#include "worlds/workstations/enchanting.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "worlds/data/enchantments.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

constexpr int max_counted_bookshelves = 15;
constexpr double power_spread = 0.15;
/// A further enchantment is drawn with a chance of the power in this, and the power then halves.
constexpr int certain_power = 50;

/// The highest level of each enchantment that this power gives the item.
std::vector<LevelledEnchantment> candidates_for(const data::Tag& offered, Item item, int power) {
  std::vector<LevelledEnchantment> candidates;
  for (const std::uint16_t id : offered.members) {
    const auto enchantment = static_cast<Enchantment>(id);
    const data::EnchantmentFacts& facts = data::facts_of(enchantment);
    const bool suits =
        item == items::book || (facts.primary_items.contains(item) && facts.supported_items.contains(item));
    for (int level = facts.max_level; suits && level > 0; --level) {
      if (power >= facts.min_cost.at(level) && power <= facts.max_cost.at(level)) {
        candidates.push_back({enchantment, level});
        break;
      }
    }
  }
  return candidates;
}

LevelledEnchantment draw_by_weight(Random& random, const std::vector<LevelledEnchantment>& candidates) {
  int total = 0;
  for (const LevelledEnchantment& candidate : candidates) {
    total += data::facts_of(candidate.enchantment).weight;
  }
  int left = random.below(total);
  return *std::find_if(candidates.begin(), candidates.end(), [&left](const LevelledEnchantment& candidate) {
    left -= data::facts_of(candidate.enchantment).weight;
    return left < 0;
  });
}

int draw_cost(Random& random, int offer, int bookshelves) {
  const int first_roll = random.between(1, 8);
  const int base = first_roll + bookshelves / 2 + random.between(0, bookshelves);
  const std::array<int, offer_count> costs{std::max(base / 3, 1), base * 2 / 3 + 1, std::max(base, bookshelves * 2)};
  return costs.at(offer) > offer ? costs.at(offer) : 0;
}

std::vector<LevelledEnchantment> draw_from(const data::Tag& offered, Random& random, const ItemStack& stack,
                                           int cost_levels) {
  const int enchantability = enchantability_of(stack);
  if (enchantability == 0) {
    return {};
  }
  int power = cost_levels + 1 + random.between(0, enchantability / 4);
  power += random.between(0, enchantability / 4);
  const double first_roll = random.fraction();
  const double luck = (first_roll + random.fraction() - 1) * power_spread;
  power = std::max(1, static_cast<int>(std::lround(power * (1 + luck))));

  std::vector<LevelledEnchantment> candidates = candidates_for(offered, stack.item, power);
  std::vector<LevelledEnchantment> drawn;
  while (!candidates.empty()) {
    drawn.push_back(draw_by_weight(random, candidates));
    if (random.below(certain_power) > power) {
      break;
    }
    power /= 2;
    std::erase_if(candidates, [&](const LevelledEnchantment& candidate) {
      return !data::are_compatible(candidate.enchantment, drawn.back().enchantment);
    });
  }
  return drawn;
}

}  // namespace

std::vector<LevelledEnchantment> draw_enchantments(Random& random, const ItemStack& stack, int cost_levels) {
  static const data::Tag offered = data::find_tag("enchantment", "in_enchanting_table").value();
  return draw_from(offered, random, stack, cost_levels);
}

ItemStack enchanted_as_treasure(Random& random, const ItemStack& stack, int cost_levels) {
  static const data::Tag offered = data::find_tag("enchantment", "on_random_loot").value();
  return enchanted_with(stack, draw_from(offered, random, stack, cost_levels));
}

std::array<EnchantingOffer, offer_count> enchanting_offers(std::int32_t seed, const ItemStack& stack, int bookshelves) {
  std::array<EnchantingOffer, offer_count> offers;
  if (enchantability_of(stack) == 0 || !enchantments_of(stack).empty()) {
    return offers;
  }
  const std::uint64_t key = scramble(static_cast<std::uint32_t>(seed));
  Random costs(key);
  for (int index = 0; index < offer_count; ++index) {
    EnchantingOffer& offer = offers.at(index);
    offer.cost_levels = draw_cost(costs, index, std::min(bookshelves, max_counted_bookshelves));
    if (offer.cost_levels == 0) {
      continue;
    }
    Random random(combine(key, index));
    offer.enchantments = draw_enchantments(random, stack, offer.cost_levels);
    if (const auto drawn = static_cast<int>(offer.enchantments.size()); stack.item == items::book && drawn > 1) {
      offer.enchantments.erase(offer.enchantments.begin() + random.below(drawn));
    }
    offer.clue = random.below(static_cast<int>(offer.enchantments.size()));
  }
  return offers;
}

ItemStack enchanted_with(ItemStack stack, const std::vector<LevelledEnchantment>& enchantments) {
  stack.item = stack.item == items::book ? items::enchanted_book : stack.item;
  Enchantments levels = enchantments_of(stack);
  for (const auto& [enchantment, level] : enchantments) {
    levels.insert_or_assign(std::string(data::name_of(enchantment)), level);
  }
  return with_enchantments(std::move(stack), levels);
}

}  // namespace orrery
