#include "worlds/data/entity_names.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/daylight.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/monsters.hpp"
#include "worlds/survival/effects.hpp"

namespace orrery {
namespace {

constexpr int calming_brightness = 12;
constexpr int mean_seconds_to_calm = 10;
constexpr std::int32_t normal_venom_ticks = 140;
constexpr std::int32_t hard_venom_ticks = 300;

bool is_dazzled(const Mob& mob) {
  return brightness_at(mob.tx, block_at(eye_position(mob.tx, mob.id))) >= calming_brightness;
}

EntityId prey_in_the_dark(const Mob& mob) {
  return is_dazzled(mob) ? EntityId::none : nearest_visible_player(mob);
}

void calm_in_light(const Mob& mob) {
  if (target_of(mob) != EntityId::none && is_dazzled(mob) && mob.random("calm").below(mean_seconds_to_calm) == 0) {
    mob.tx.erase<Target>(mob.id);
  }
}

void envenom(const Mob& mob, EntityId victim) {
  if (const Difficulty difficulty = difficulty_of(mob.tx); difficulty >= Difficulty::normal) {
    add_effect(mob.tx, victim,
               {effects::poison, difficulty == Difficulty::hard ? hard_venom_ticks : normal_venom_ticks});
  }
}

}  // namespace

void add_spiders(SpeciesTable& table) {
  for (const EntityKind kind : {entity_kinds::spider, entity_kinds::cave_spider}) {
    Species& species = table[kind];
    species.goals = {goals::leap(), goals::melee(), goals::stroll(0.8), goals::look_at_player(8)};
    species.traits.climbs = true;
    species.choose_target = prey_in_the_dark;
    species.each_second = calm_in_light;
    species.ambient_sound = "entity.spider.ambient";
  }
  table[entity_kinds::cave_spider].struck = envenom;
}

}  // namespace orrery
