#include <algorithm>

#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/environment/daylight.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/monsters.hpp"
#include "worlds/mobs/monsters/ranged.hpp"
#include "worlds/mobs/monsters/ways/metamorphosis.hpp"
#include "worlds/mobs/monsters/ways/outfits.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double baby_zombie_speed_factor = 1.5;
/// Villagers are looked for less far and less often than players, since that means looking through the places around.
constexpr double villager_range_blocks = 16;
constexpr std::uint64_t villager_turn_ticks = 40;
// For each point of local difficulty.
constexpr double fire_spread_chance = 0.3;
constexpr int spread_fire_ticks = 40;
constexpr int husk_hunger_ticks = 140;
/// The stroke must outdo its weight in water.
constexpr double drowned_stroke = 0.03;
constexpr double drowned_lift = 0.02;

EntityId zombie_prey(const Mob& mob) {
  EntityId prey = nearest_visible_player(mob);
  for (const EntityKind kind : {entity_kinds::villager, entity_kinds::wandering_trader, entity_kinds::iron_golem}) {
    if (prey == EntityId::none && has_turn(mob.tx, mob.id, villager_turn_ticks)) {
      prey = nearest_visible(mob, kind, villager_range_blocks);
    }
  }
  return prey;
}

EntityId drowned_prey(const Mob& mob) {
  const EntityId prey = zombie_prey(mob);
  const bool hunts =
      prey != EntityId::none && (!is_overworld(mob.tx) || is_dark_outside(mob.tx) || is_in_water(mob_of(mob.tx, prey)));
  return hunts ? prey : EntityId::none;
}

void spread_fire(const Mob& mob, EntityId victim) {
  const double difficulty = local_difficulty(mob.tx);
  if (is_burning(mob.tx, mob.id) && mob.random("spread fire").fraction() < fire_spread_chance * difficulty) {
    set_on_fire(mob.tx, victim, spread_fire_ticks * static_cast<int>(difficulty));
  }
}

void starve(const Mob& mob, EntityId victim) {
  if (const int ticks = husk_hunger_ticks * static_cast<int>(local_difficulty(mob.tx)); ticks > 0) {
    add_effect(mob.tx, victim, {effects::hunger, ticks});
  }
}

bool wants_to_swim(const Mob& mob, const Goal& goal, Mind& mind) {
  return goals::has_target(mob, goal, mind) && is_in_water(mob);
}

bool swim_after_target(const Mob& mob, const Goal& goal, Mind& mind) {
  if (!wants_to_swim(mob, goal, mind)) {
    return false;
  }
  const EntityId target = target_of(mob);
  // Its legs take it up a bank.
  follow(mob, target, goal.speed);
  const Vec3 way = mob.tx.get<Body>(target).position - mob.position();
  push(mob.tx, mob.id, way * (drowned_stroke / std::max(distance_to(mob, target), 1.0)) + Vec3{0, drowned_lift, 0});
  strike_if_in_reach(mob);
  return true;
}

}  // namespace

void add_zombies(SpeciesTable& table) {
  using namespace entity_kinds;
  for (const EntityKind kind : {zombie, zombie_villager, husk, drowned, zombified_piglin}) {
    Species& species = table[kind];
    species.traits.floats = false;
    species.traits.calls_for_help = true;
    species.traits.breaks_doors = kind != drowned && kind != zombified_piglin;
    species.traits.burns_by_day = kind != husk && kind != zombified_piglin;
    species.baby_speed_factor = baby_zombie_speed_factor;
    species.choose_target = zombie_prey;
    species.struck = spread_fire;
    species.outfit = outfit_zombie;
  }
  table[zombie].each_second = undergo_metamorphosis;
  table[husk].each_second = undergo_metamorphosis;
  table[husk].struck = starve;
  table[drowned].choose_target = drowned_prey;
  table[drowned].outfit = outfit_drowned;
  table[drowned].goals.insert(table[drowned].goals.begin(),
                              {goals::throw_trident(), {.wants = wants_to_swim, .run = swim_after_target}});
  table[zombified_piglin].outfit = nullptr;
  table[zombified_piglin].choose_target = nullptr;
  table[zombified_piglin].weapon = items::golden_sword;
}

}  // namespace orrery
