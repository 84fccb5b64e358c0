#include "worlds/mobs/monsters/nether/bartering.hpp"

#include <array>
#include <string_view>
#include <vector>

#include "runtime/base/weighted.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/spoils.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/items/held.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr std::int32_t admiring_ticks = 120;
constexpr double customer_range_blocks = 16;
constexpr double barter_toss_speed = 0.3;
constexpr std::int32_t barter_pickup_delay_ticks = 10;
constexpr Vec3 gold_sight{8, 4, 8};
constexpr std::size_t items_noticed_per_cell = 8;
constexpr double gold_reach_blocks = 1.5;
constexpr std::int32_t longest_fetch_ticks = 200;
constexpr int highest_soul_speed = 3;

struct Ware {
  Item item{};
  int weight = 0;
  int least = 1;
  int most = 1;
  std::string_view potion;
};

constexpr std::array wares{Ware{items::enchanted_book, 5},
                           Ware{items::iron_boots, 8},
                           Ware{items::potion, 8, 1, 1, "fire_resistance"},
                           Ware{items::splash_potion, 8, 1, 1, "fire_resistance"},
                           Ware{items::potion, 10, 1, 1, "water"},
                           Ware{items::iron_nugget, 10, 10, 36},
                           Ware{items::ender_pearl, 10, 2, 4},
                           Ware{items::dried_ghast, 10},
                           Ware{items::string, 20, 3, 9},
                           Ware{items::quartz, 20, 5, 12},
                           Ware{items::obsidian, 40},
                           Ware{items::crying_obsidian, 40, 1, 3},
                           Ware{items::fire_charge, 40},
                           Ware{items::leather, 40, 2, 4},
                           Ware{items::soul_sand, 40, 2, 8},
                           Ware{items::nether_brick, 40, 2, 8},
                           Ware{items::spectral_arrow, 40, 6, 12},
                           Ware{items::gravel, 40, 8, 16},
                           Ware{items::blackstone, 40, 8, 16}};

bool is_admiring(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  return mob.tx.find<Admiring>(mob.id) != nullptr;
}

bool will_trade(const Mob& mob) {
  return equipped(mob.tx, mob.id, EquipmentSlot::off_hand).empty() && mob.tx.find<Baby>(mob.id) == nullptr &&
         mob.tx.find<Mindless>(mob.id) == nullptr && mob.tx.find<Expired>(mob.id) == nullptr &&
         last_attacker(mob) == EntityId::none;
}

void take_ingot(const Mob& mob, const ItemStack& gold) {
  set_equipped(mob.tx, mob.id, EquipmentSlot::off_hand, gold.with_count(1));
  mob.tx.set(mob.id, Admiring{});
  mob.tx.erase<Fleeting>(mob.id);
  sound_for_all(mob.tx, mob.id, "entity.piglin.admiring_item");
}

void toss_ware(const Mob& mob) {
  if (const std::vector<EntityId> players = nearby(mob, entity_kinds::player, customer_range_blocks);
      !players.empty()) {
    look_at(mob, players.front());
  }
  Random random = mob.random("barter");
  const Vec3 toss = direction_of(mob.tx.get<Body>(mob.id).rotation) * barter_toss_speed;
  mob.tx.spawn(make_item(draw_barter(random), mob.position() + Vec3{0, 1, 0}, toss, barter_pickup_delay_ticks));
}

bool is_loose_gold(const View& view, EntityId item) {
  const auto* dropped = view.find<DroppedItem>(item);
  return dropped != nullptr && dropped->stack.item == items::gold_ingot && view.find<Expired>(item) == nullptr &&
         view.find<Leaving>(item) == nullptr;
}

bool sees_loose_gold(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  if (!has_turn(mob.tx, mob.id, mob_second_ticks) || !will_trade(mob) || !rule_is_on(mob.tx, GameRule::mob_griefing)) {
    return false;
  }
  const Box sight = Box{mob.position(), mob.position()}.grown(gold_sight);
  mind.subject = EntityId::none;
  for (const EntityId item :
       mob.tx.sample_near(sight, items_noticed_per_cell, mob.random("gold").next(), entity_kinds::item)) {
    const double nearest = mind.subject != EntityId::none ? distance_to(mob, mind.subject) : gold_sight.x;
    if (is_loose_gold(mob.tx, item) && distance_to(mob, item) < nearest) {
      mind.subject = item;
    }
  }
  return mind.subject != EntityId::none && can_see(mob, mind.subject);
}

bool go_for_gold(const Mob& mob, const Goal& goal, Mind& mind) {
  if (!is_loose_gold(mob.tx, mind.subject) || !will_trade(mob) || ticks_pursued(mob, mind) > longest_fetch_ticks) {
    return false;
  }
  if (distance_to(mob, mind.subject) > gold_reach_blocks) {
    follow(mob, mind.subject, goal.speed);
    return true;
  }
  const ItemStack gold = mob.tx.get<DroppedItem>(mind.subject).stack;
  take_ingot(mob, gold);
  if (gold.count > 1) {
    mob.tx.set(mind.subject, DroppedItem{gold.with_count(gold.count - 1)});
  } else {
    mob.tx.emit(events::PickedUp{mind.subject, mob.id, 1});
    mob.tx.remove(mind.subject);
  }
  return false;
}

}  // namespace

ItemStack draw_barter(Random& random) {
  const Ware& ware = *pick_by_weight(wares, random);
  const ItemStack stack{ware.item, random.between(ware.least, ware.most)};
  if (ware.item == items::enchanted_book || ware.item == items::iron_boots) {
    return with_enchantments(stack, {{"soul_speed", random.between(1, highest_soul_speed)}});
  }
  return ware.potion.empty() ? stack : with_potion(stack, ware.potion);
}

bool accept_gold(const Mob& mob, const Offer& offer) {
  if (offer.stack.item != items::gold_ingot || !will_trade(mob)) {
    return false;
  }
  take_ingot(mob, offer.stack);
  use_up_held(mob.tx, offer.player, offer.hand);
  return true;
}

void drop_admired_gold(const Mob& mob, EntityId /*killer*/) {
  if (mob.tx.find<Admiring>(mob.id) != nullptr) {
    const ItemStack gold = equipped(mob.tx, mob.id, EquipmentSlot::off_hand);
    Random random = mob.random("gold");
    set_equipped(mob.tx, mob.id, EquipmentSlot::off_hand, {});
    mob.tx.erase<Admiring>(mob.id);
    drop_from_entity(mob.tx, mob.id, gold, random);
  }
}

bool admire_gold(const Mob& mob) {
  const auto* admiring = mob.tx.find<Admiring>(mob.id);
  if (admiring == nullptr) {
    return false;
  }
  if (const std::int32_t ticks = admiring->ticks + mob_second_ticks; ticks < admiring_ticks) {
    mob.tx.set(mob.id, Admiring{ticks});
  } else {
    mob.tx.erase<Admiring>(mob.id);
    set_equipped(mob.tx, mob.id, EquipmentSlot::off_hand, {});
    toss_ware(mob);
  }
  return true;
}

Goal goals::admire() {
  return {.wants = is_admiring, .run = is_admiring};
}

Goal goals::fetch_gold() {
  return {.wants = sees_loose_gold, .run = go_for_gold};
}

}  // namespace orrery
