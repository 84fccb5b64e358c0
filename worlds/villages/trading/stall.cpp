#include "worlds/villages/trading/stall.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "worlds/cues/cues.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/model/labels.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/villages/gossip.hpp"
#include "worlds/villages/life/pursuits.hpp"
#include "worlds/villages/trading/wares.hpp"
#include "worlds/villages/vocation.hpp"

namespace orrery {
namespace {

/// A stall stays open this far beyond the player's reach.
constexpr double stall_margin_blocks = 4;
constexpr double hero_discount = 0.3;
constexpr double hero_discount_per_further_level = 0.0625;
constexpr int least_points_per_sale = 3;
constexpr int most_points_per_sale = 6;
constexpr int points_for_promotion = 5;

void set_prices_for(const Mob& villager, EntityId player, Wares& wares) {
  const int reputation = reputation_with(villager.tx, villager.id, villager.tx.get<Identity>(player).uuid);
  const int heroism = effect_level(villager.tx, player, effects::hero_of_the_village);
  for (Trade& trade : wares.trades) {
    trade.surcharge = -floor_to_int(static_cast<float>(reputation) * trade.price_multiplier);
    if (heroism > 0) {
      const double share = hero_discount + hero_discount_per_further_level * (heroism - 1);
      trade.surcharge -= std::max(floor_to_int(share * trade.cost.count), 1);
    }
  }
}

Text title_of_stall(const Mob& merchant) {
  if (const auto* custom = merchant.tx.find<CustomName>(merchant.id)) {
    return custom->name;
  }
  std::string key = std::string("entity.minecraft.").append(data::name_of(merchant.kind));
  if (merchant.kind == entity_kinds::villager) {
    key.append(".").append(name_of(vocation_of(merchant).profession));
  }
  return translate(key);
}

bool has_customer(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  return customer_of(mob.tx, mob.id) != EntityId::none;
}

bool face_customer(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  const EntityId customer = customer_of(mob.tx, mob.id);
  if (customer != EntityId::none) {
    look_at(mob, customer);
  }
  return customer != EntityId::none;
}

}  // namespace

bool open_stall(const Mob& merchant, EntityId player) {
  Tx& tx = merchant.tx;
  if (own_or_new<Wares>(merchant).trades.empty()) {
    add_trades(merchant);
  }
  MarketStall stall{merchant.id, title_of_stall(merchant), tx.get<Wares>(merchant.id)};
  if (stall.wares.trades.empty()) {
    return false;
  }
  if (merchant.kind == entity_kinds::villager) {
    stall.level = vocation_of(merchant).level;
    set_prices_for(merchant, player, stall.wares);
  }
  const std::int32_t last_id = tx.get<Window>(player).last_id;
  open_window(tx, player, MenuKind::merchant, {});
  if (Window window = tx.get<Window>(player); window.last_id != last_id) {
    window.stall = std::move(stall);
    tx.set(player, std::move(window));
    tx.set(merchant.id, Customer{player});
  }
  return true;
}

EntityId customer_of(const View& view, EntityId merchant) {
  const auto* customer = view.find<Customer>(merchant);
  const auto* window = customer != nullptr ? view.find<Window>(customer->player) : nullptr;
  return window != nullptr && window->stall && window->stall->merchant == merchant ? customer->player : EntityId::none;
}

bool is_stall_lost(const View& view, EntityId player) {
  const auto& stall = view.get<Window>(player).stall;
  if (!stall) {
    return false;
  }
  const EntityId merchant = stall->merchant;
  return customer_of(view, merchant) != player || !is_alive(view, merchant) || !is_staying(view, merchant) ||
         !within_reach(view, player, block_at(view.get<Body>(merchant).position), stall_margin_blocks);
}

void settle_sales(Tx& tx, EntityId player, const MarketStall& stall, int sales) {
  const Mob merchant = mob_of(tx, stall.merchant);
  Wares wares = stall.wares;
  for (Trade& trade : wares.trades) {
    trade.surcharge = 0;
  }
  const bool earns_promotion = is_promotion_due(stall.level, wares.experience) &&
                               !is_promotion_due(stall.level, own_or_new<Wares>(merchant).experience);
  tx.set(merchant.id, std::move(wares));
  Random random = merchant.random("sales");
  int points = earns_promotion ? points_for_promotion : 0;
  for (int sale = 0; sale < sales; ++sale) {
    points += random.between(least_points_per_sale, most_points_per_sale);
  }
  spawn_orbs(tx, merchant.position() + Vec3{0, 0.5, 0}, points);
  sound_for_all(tx, merchant.id, std::string("entity.").append(data::name_of(merchant.kind)).append(".yes"));
  if (merchant.kind == entity_kinds::villager) {
    remember(merchant, tx.get<Identity>(player).uuid, Deed::traded);
    show_status(tx, merchant.id, EntityStatus::pleased);
  }
}

Goal goals::serve_customer() {
  return {.wants = has_customer, .run = face_customer};
}

}  // namespace orrery
