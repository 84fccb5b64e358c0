#include "worlds/villages/life/pockets.hpp"

#include <algorithm>
#include <utility>

#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/entities/drift.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/entities/spoils.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/model/events.hpp"
#include "worlds/villages/life/pursuits.hpp"
#include "worlds/villages/vocation.hpp"

namespace orrery {
namespace {

constexpr int bread_points = 4;
constexpr int wheat_per_bread = 3;
constexpr int loaves_per_baking = 3;
constexpr Vec3 gathering_reach{1, 0.5, 1};
constexpr Vec3 fetching_reach{4, 1, 4};
constexpr double sharing_blocks = 5;
constexpr std::int32_t mean_ticks_between_fetches = 30;
/// Bounds a look at a heap of items.
constexpr std::size_t items_per_cell = 8;

int points_in(Item item) {
  if (item == items::bread) {
    return bread_points;
  }
  return item == items::carrot || item == items::potato || item == items::beetroot ? 1 : 0;
}

/// Leaves in `stack` what does not fit.
void stow(Pockets& pockets, ItemStack& stack) {
  for (const bool into_empty : {false, true}) {
    for (ItemStack& pocket : pockets.stacks) {
      if (pocket.empty() == into_empty) {
        pour(stack, pocket);
      }
    }
  }
}

bool can_pocket(const Mob& mob, EntityId item) {
  static const data::Tag wanted = data::find_tag("item", "villager_picks_up").value();
  const auto* dropped = mob.tx.find<DroppedItem>(item);
  const auto* age = mob.tx.find<ItemAge>(item);
  if (dropped == nullptr || age == nullptr || age->pickup_delay_ticks > 0 ||
      !data::contains(wanted, dropped->stack.item) || !is_staying(mob.tx, item)) {
    return false;
  }
  auto pockets = own_or_new<Pockets>(mob);
  ItemStack rest = dropped->stack;
  stow(pockets, rest);
  return rest.count < dropped->stack.count;
}

/// One that it wants and has room for; none if there is none.
EntityId food_within(const Mob& mob, Vec3 reach) {
  if (!rule_is_on(mob.tx, GameRule::mob_griefing)) {
    return EntityId::none;
  }
  const Box box = occupied_box(mob.tx, mob.id).grown(reach);
  for (const EntityId item : mob.tx.sample_near(box, items_per_cell, mob.random("gather").next(), entity_kinds::item)) {
    if (box.intersects(occupied_box(mob.tx, item)) && can_pocket(mob, item)) {
      return item;
    }
  }
  return EntityId::none;
}

bool spots_food(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  const EntityId item =
      feels_like(mob, "fetch", mean_ticks_between_fetches) ? food_within(mob, fetching_reach) : EntityId::none;
  if (item != EntityId::none) {
    mind.place = mob.tx.get<Body>(item).position;
  }
  return item != EntityId::none;
}

}  // namespace

int food_points_of(const View& view, EntityId villager) {
  int points = 0;
  if (const auto* pockets = view.find<Pockets>(villager)) {
    for (const ItemStack& stack : pockets->stacks) {
      points += stack.count * points_in(stack.item);
    }
  }
  return points;
}

void eat_for_breeding(const Mob& mob) {
  auto pockets = own_or_new<Pockets>(mob);
  int hunger = breeding_food_points;
  for (ItemStack& stack : pockets.stacks) {
    if (const int points = points_in(stack.item); points > 0 && hunger > 0) {
      hunger -= points * split(stack, (hunger + points - 1) / points).count;
    }
  }
  mob.tx.set(mob.id, std::move(pockets));
}

void pick_up_food(const Mob& mob) {
  const EntityId item = food_within(mob, gathering_reach);
  if (item == EntityId::none) {
    return;
  }
  auto pockets = own_or_new<Pockets>(mob);
  ItemStack rest = mob.tx.get<DroppedItem>(item).stack;
  const std::int32_t found = rest.count;
  stow(pockets, rest);
  mob.tx.set(mob.id, std::move(pockets));
  mob.tx.emit(events::PickedUp{.item = item, .collector = mob.id, .count = found - rest.count});
  if (rest.empty()) {
    mob.tx.remove(item);
  } else {
    mob.tx.set(item, DroppedItem{rest});
  }
}

void share_food(const Mob& mob) {
  if (food_points_of(mob.tx, mob.id) < 2 * breeding_food_points) {
    return;
  }
  for (const EntityId neighbour : nearby(mob, mob.kind, sharing_blocks)) {
    if (food_points_of(mob.tx, neighbour) < breeding_food_points) {
      auto own = own_or_new<Pockets>(mob);
      auto theirs = own_or_new<Pockets>(mob_of(mob.tx, neighbour));
      ItemStack& richest = *std::ranges::max_element(
          own.stacks, {}, [](const ItemStack& stack) { return stack.count * points_in(stack.item); });
      ItemStack gift = split(richest, richest.count / 2);
      stow(theirs, gift);
      pour(gift, richest);
      mob.tx.set(mob.id, std::move(own));
      mob.tx.set(neighbour, std::move(theirs));
      return;
    }
  }
}

void bake_bread(const Mob& mob) {
  auto pockets = own_or_new<Pockets>(mob);
  const auto wheat = std::ranges::find_if(pockets.stacks, [](const ItemStack& stack) {
    return stack.item == items::wheat && stack.count >= wheat_per_bread;
  });
  if (wheat == pockets.stacks.end()) {
    return;
  }
  ItemStack bread{items::bread, std::min(wheat->count / wheat_per_bread, loaves_per_baking)};
  split(*wheat, bread.count * wheat_per_bread);
  stow(pockets, bread);
  mob.tx.set(mob.id, std::move(pockets));
  Random random = mob.random("baking");
  drop_from_entity(mob.tx, mob.id, bread, random);
}

Goal goals::fetch_food(double speed) {
  return {.wants = spots_food, .run = go_to_place, .speed = speed};
}

}  // namespace orrery
