#include "worlds/villages/trading/wares.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "worlds/crafting/colors.hpp"
#include "worlds/data/enchantments.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/villages/trading/listings.hpp"
#include "worlds/villages/trading/stall.hpp"
#include "worlds/villages/vocation.hpp"
#include "worlds/workstations/enchanting.hpp"

namespace orrery {
namespace {

constexpr int least_enchanting_levels = 5;
constexpr int most_enchanting_levels = 19;
constexpr double further_dye_chance = 0.75;
constexpr std::uint8_t restocks_per_day = 2;
constexpr std::uint16_t ticks_between_restocks = 2400;

constexpr std::array<std::pair<std::string_view, std::int32_t>, 6> stew_effect_ticks{{{"night_vision", 100},
                                                                                      {"jump_boost", 160},
                                                                                      {"weakness", 140},
                                                                                      {"blindness", 120},
                                                                                      {"poison", 280},
                                                                                      {"saturation", 7}}};

const auto& any_of(const auto& choices, Random& random) {
  return choices[random.below(static_cast<int>(choices.size()))];
}

void enchant_book(Trade& trade, Random& random) {
  static const data::Tag tradeable = data::find_tag("enchantment", "tradeable").value();
  static const data::Tag doubled = data::find_tag("enchantment", "double_trade_price").value();
  const auto enchantment = static_cast<Enchantment>(any_of(tradeable.members, random));
  const int level = random.between(1, data::facts_of(enchantment).max_level);
  trade.result = enchanted_with(trade.result, {{enchantment, level}});
  trade.cost.count = (2 + 3 * level + random.below(5 + 10 * level)) * (data::contains(doubled, enchantment) ? 2 : 1);
}

void enchant_gear(Trade& trade, Random& random) {
  const int levels = random.between(least_enchanting_levels, most_enchanting_levels);
  trade.result = enchanted_with(trade.result, draw_enchantments(random, trade.result, levels));
  trade.cost.count += levels;
}

ItemStack dyed_at_random(const ItemStack& stack, Random& random) {
  std::vector colors{any_of(dye_colors, random).leather_rgb};
  for (int further = 0; further < 2; ++further) {
    if (random.fraction() < further_dye_chance) {
      colors.push_back(any_of(dye_colors, random).leather_rgb);
    }
  }
  return with_component(stack, "dyed_color", {blend(colors)});
}

ItemStack spiced_at_random(const ItemStack& stew, Random& random) {
  const auto& [name, ticks] = any_of(stew_effect_ticks, random);
  nbt::Compound effect;
  effect.set("id", {std::string(name)});
  effect.set("duration", {ticks});
  return with_component(stew, "suspicious_stew_effects", {nbt::List{{effect}}});
}

ItemStack tipped_at_random(const ItemStack& arrows, Random& random) {
  static const data::Tag tradeable = data::find_tag("potion", "tradeable").value();
  return with_potion(arrows, data::find_registry("potion")->name_of(any_of(tradeable.members, random)));
}

Trade finished(const Listing& listing, Random& random) {
  Trade trade = listing.trade;
  switch (listing.finish) {
    case Finish::enchanted:
      enchant_gear(trade, random);
      break;
    case Finish::book:
      enchant_book(trade, random);
      break;
    case Finish::dyed:
      trade.result = dyed_at_random(trade.result, random);
      break;
    case Finish::stew:
      trade.result = spiced_at_random(trade.result, random);
      break;
    case Finish::tipped:
      trade.result = tipped_at_random(trade.result, random);
      break;
    case Finish::water_bottle:
      trade.cost = with_potion(trade.cost, "water");
      break;
    case Finish::invisibility:
      trade.result = with_potion(trade.result, "long_invisibility");
      break;
    case Finish::plain:
      break;
  }
  trade.cost.count = std::min(trade.cost.count, max_stack_size_of(trade.cost));
  return trade;
}

void draw_from(const TradeSet& set, VillagerType type, Random& random, std::vector<Trade>& trades) {
  const std::string_view type_name = names_of(type).at(static_cast<std::size_t>(type));
  std::vector<const Listing*> left;
  for (const Listing& listing : set.listings) {
    if (listing.types.empty() || listing.types.find(type_name) != std::string::npos) {
      left.push_back(&listing);
    }
  }
  for (int drawn = 0; drawn < set.draws && !left.empty() && std::ssize(trades) < Wares::most_trades; ++drawn) {
    const Listing* listing = any_of(left, random);
    trades.push_back(finished(*listing, random));
    std::erase(left, listing);
  }
}

void update_demand(Trade& trade) {
  trade.demand =
      std::clamp(trade.demand + 2 * trade.uses - trade.max_uses, -Trade::largest_figure, Trade::largest_figure);
}

}  // namespace

void add_trades(const Mob& merchant) {
  const Vocation vocation = vocation_of(merchant);
  const bool is_villager = merchant.kind == entity_kinds::villager;
  const std::string_view name = is_villager ? name_of(vocation.profession) : data::name_of(merchant.kind);
  auto wares = own_or_new<Wares>(merchant);
  Random random = merchant.random("trades");
  for (const TradeSet& set : trade_sets()) {
    if (set.merchant == name && (!is_villager || set.level == vocation.level)) {
      draw_from(set, vocation.type, random, wares.trades);
    }
  }
  merchant.tx.set(merchant.id, std::move(wares));
}

void restock_if_allowed(const Mob& merchant) {
  auto routine = own_or_new<Routine>(merchant);
  auto wares = own_or_new<Wares>(merchant);
  if (routine.restocks_today >= restocks_per_day || routine.stocked_ticks > 0 ||
      customer_of(merchant.tx, merchant.id) != EntityId::none ||
      std::ranges::none_of(wares.trades, [](const Trade& trade) { return trade.uses > 0; })) {
    return;
  }
  for (Trade& trade : wares.trades) {
    update_demand(trade);
    trade.uses = 0;
  }
  ++routine.restocks_today;
  routine.stocked_ticks = ticks_between_restocks;
  merchant.tx.set(merchant.id, routine);
  merchant.tx.set(merchant.id, std::move(wares));
}

void let_demand_ease(const Mob& merchant) {
  if (const auto* known = merchant.tx.find<Wares>(merchant.id)) {
    Wares wares = *known;
    for (Trade& trade : wares.trades) {
      if (trade.uses == 0 && trade.demand > 0) {
        update_demand(trade);
      }
    }
    merchant.tx.set(merchant.id, std::move(wares));
  }
}

ItemStack price_of(const Trade& trade) {
  const int rise = floor_to_int(static_cast<float>(trade.cost.count * trade.demand) * trade.price_multiplier);
  return trade.cost.with_count(
      std::clamp(trade.cost.count + std::max(rise, 0) + trade.surcharge, 1, max_stack_size_of(trade.cost)));
}

}  // namespace orrery
