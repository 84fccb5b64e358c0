#include <string>

#include "worlds/cues/cues.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/nether/piglins.hpp"
#include "worlds/mobs/monsters/ways/metamorphosis.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr std::int32_t goring_interval_ticks = 40;
constexpr double highest_toss_speed = 0.5;

void gore(const Mob& mob, EntityId victim) {
  show_status(mob.tx, mob.id, EntityStatus::attacked);
  sound_for_all(mob.tx, mob.id, std::string("entity.").append(data::name_of(mob.kind)).append(".attack"));
  const double yielding = 1 - attribute_of(mob.tx, victim, attributes::knockback_resistance);
  push(mob.tx, victim, {0, yielding * highest_toss_speed * mob.random("toss").fraction(), 0});
  if (target_of(mob) != EntityId::none) {
    delay_attack(mob, goring_interval_ticks);
  }
}

EntityId hoglin_prey(const Mob& mob) {
  return difficulty_of(mob.tx) != Difficulty::peaceful ? nearest_visible_player(mob) : EntityId::none;
}

}  // namespace

void add_hoglins(SpeciesTable& table) {
  for (const EntityKind kind : {entity_kinds::hoglin, entity_kinds::zoglin}) {
    Species& species = table[kind];
    species.goals = {goals::melee(), goals::stroll(0.4), goals::look_at_player(8)};
    species.traits.floats = false;
    species.choose_target = hoglin_prey;
    species.struck = gore;
  }
  table[entity_kinds::hoglin].traits.calls_for_help = true;
  table[entity_kinds::hoglin].each_second = undergo_metamorphosis;
}

}  // namespace orrery
