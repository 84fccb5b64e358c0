#include "worlds/villages/trading/merchant_menu.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "worlds/inventory/menu.hpp"
#include "worlds/inventory/quick_move.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/villages/trading/stall.hpp"
#include "worlds/villages/trading/wares.hpp"

namespace orrery {
namespace merchant_slots {
namespace {

enum Slot : std::uint8_t { first, second, result, first_carried };

/// A trade, and the slots that pay its first and its second cost.
struct Deal {
  std::size_t index = 0;
  Slot pays_first{};
  Slot pays_second{};
};

bool is_tender(const ItemStack& stack, const ItemStack& cost) {
  const auto has = [&](const nbt::Entry& wanted) {
    const nbt::Tag* own = component(stack, wanted.name);
    return own != nullptr && *own == wanted.tag;
  };
  return stack.item == cost.item && (!cost.components || std::ranges::all_of(cost.components->entries(), has));
}

/// Nothing but an empty slot covers no cost.
bool covers(const ItemStack& stack, const ItemStack& cost) {
  return is_tender(stack, cost) && stack.count >= cost.count;
}

/// As the client reckons it: the chosen trade alone, unless that is the first, and then the first that is paid for.
std::optional<Deal> deal_in(const Menu& menu) {
  if (!menu.window.stall) {
    return std::nullopt;
  }
  const std::vector<Trade>& trades = menu.window.stall->wares.trades;
  const auto chosen = static_cast<std::size_t>(menu.window.chosen_trade);
  for (const auto& [one, other] : {std::pair(first, second), std::pair(second, first)}) {
    for (std::size_t index = chosen; index < (chosen > 0 ? chosen + 1 : trades.size()); ++index) {
      const Trade& trade = trades[index];
      if (covers(menu[one], price_of(trade)) && covers(menu[other], trade.second_cost)) {
        if (trade.uses < trade.max_uses) {
          return Deal{index, one, other};
        }
        break;
      }
    }
  }
  return std::nullopt;
}

void compute(Menu& menu) {
  const auto deal = deal_in(menu);
  menu[result] = deal ? menu.window.stall.value().wares.trades[deal->index].result : ItemStack{};
}

void take(Menu& menu) {
  const Deal deal = deal_in(menu).value();
  Wares& wares = menu.window.stall.value().wares;
  Trade& trade = wares.trades[deal.index];
  menu.consume(deal.pays_first, price_of(trade).count);
  menu.consume(deal.pays_second, trade.second_cost.count);
  ++trade.uses;
  wares.experience = std::min(wares.experience + trade.experience, Wares::most_experience);
}

void used(Tx& tx, const Menu& menu) {
  settle_sales(tx, menu.player, menu.window.stall.value(), menu.uses);
}

/// A shift-click lays nothing out.
std::optional<SlotRange> route(const Menu& /*menu*/, const ItemStack& /*stack*/) {
  return std::nullopt;
}

void lay_out(Menu& menu, Slot slot, const ItemStack& cost) {
  for (int carried = first_carried; carried < menu.size() && !cost.empty(); ++carried) {
    if (is_tender(menu[carried], cost)) {
      menu.insert(slot, menu[carried]);
    }
  }
}

}  // namespace
}  // namespace merchant_slots

MenuRules merchant_menu() {
  return {.screen = "merchant",
          .home = SlotHome::bench,
          .slot_count = merchant_slots::first_carried,
          .output_slot = merchant_slots::result,
          .route = merchant_slots::route,
          .compute = merchant_slots::compute,
          .take = merchant_slots::take,
          .used = merchant_slots::used};
}

bool lay_out_trade(Menu& menu, int index) {
  using namespace merchant_slots;
  if (!menu.window.stall || index < 0 || index >= std::ssize(menu.window.stall->wares.trades)) {
    return false;
  }
  const Trade trade = menu.window.stall->wares.trades[index];
  menu.window.chosen_trade = index;
  quick_move(menu, first);
  quick_move(menu, second);
  if (menu[first].empty() && menu[second].empty()) {
    lay_out(menu, first, trade.cost);
    lay_out(menu, second, trade.second_cost);
  }
  return true;
}

}  // namespace orrery
