#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/monsters.hpp"
#include "worlds/mobs/monsters/ranged.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/hands/consume.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double throwing_range_blocks = 10;
constexpr std::int32_t throwing_interval_ticks = 60;
constexpr double slowing_distance_blocks = 8;
constexpr double weakening_distance_blocks = 3;
constexpr float health_worth_poisoning = 8;
constexpr std::int32_t drinking_ticks = 32;
constexpr std::int32_t mean_ticks_to_heal = 20;

std::string_view brew_for(const Mob& mob, EntityId target) {
  const double distance = distance_to(mob, target);
  const auto lacks = [&](Effect effect) { return effect_level(mob.tx, target, effect) == 0; };
  if (distance >= slowing_distance_blocks && lacks(effects::slowness)) {
    return "slowness";
  }
  if (mob.tx.get<Health>(target).points >= health_worth_poisoning && lacks(effects::poison)) {
    return "poison";
  }
  const bool weakens =
      distance <= weakening_distance_blocks && lacks(effects::weakness) && mob.random("brew").below(4) == 0;
  return weakens ? "weakness" : "harming";
}

bool throw_potions(const Mob& mob, const Goal& goal, Mind& /*mind*/) {
  const EntityId target = target_of(mob);
  if (target != EntityId::none && close_to_range(mob, goal, target) && is_ready_to_attack(mob)) {
    throw_potion(mob, target, brew_for(mob, target));
    delay_attack(mob, throwing_interval_ticks);
  }
  return target != EntityId::none;
}

/// Empty if it needs none.
std::string_view remedy_for(const Mob& mob) {
  if (is_burning(mob.tx, mob.id) && effect_level(mob.tx, mob.id, effects::fire_resistance) == 0) {
    return "fire_resistance";
  }
  return mob.tx.get<Health>(mob.id).points < max_health_of(mob.tx, mob.id) ? "healing" : "";
}

bool wants_to_drink(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  return feels_like(mob, "drink", mean_ticks_to_heal) && !remedy_for(mob).empty();
}

bool drink(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  const std::int32_t ticks = ticks_pursued(mob, mind);
  if (ticks == 0) {
    set_equipped(mob.tx, mob.id, EquipmentSlot::main_hand, with_potion({items::potion, 1}, remedy_for(mob)));
    set_exertion(mob, true);
    sound_for_all(mob.tx, mob.id, "entity.witch.drink");
  }
  if (ticks < drinking_ticks) {
    return true;
  }
  for (const ActiveEffect& dose : doses_in(equipped(mob.tx, mob.id, EquipmentSlot::main_hand))) {
    apply_dose(mob.tx, mob.id, dose);
  }
  return false;
}

void put_bottle_away(const Mob& mob) {
  set_equipped(mob.tx, mob.id, EquipmentSlot::main_hand, {});
  relax(mob);
}

/// A save or a portal ends its goal without stopping it.
void drop_forgotten_bottle(const Mob& mob) {
  if (mob.tx.find<Exertion>(mob.id) == nullptr &&
      equipped(mob.tx, mob.id, EquipmentSlot::main_hand).item == items::potion) {
    set_equipped(mob.tx, mob.id, EquipmentSlot::main_hand, {});
  }
}

}  // namespace

void throw_potion(const Mob& mob, EntityId target, std::string_view potion) {
  shoot_at(mob, target,
           {.kind = entity_kinds::splash_potion,
            .stack = with_potion({items::splash_potion, 1}, potion),
            .speed = 0.75,
            .inaccuracy = 8,
            .loft = 0.2});
  sound_for_all(mob.tx, mob.id, "entity.witch.throw");
}

std::vector<Goal> witch_goals() {
  return {{.wants = wants_to_drink, .run = drink, .stop = put_bottle_away},
          {.wants = goals::has_target, .run = throw_potions, .range_blocks = throwing_range_blocks}};
}

void add_witch(SpeciesTable& table) {
  table[entity_kinds::witch].each_second = drop_forgotten_bottle;
}

}  // namespace orrery
