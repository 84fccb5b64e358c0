#include "worlds/cues/cues.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/monsters.hpp"
#include "worlds/model/monsters.hpp"
#include "worlds/survival/damage.hpp"

namespace orrery {
namespace {

constexpr double shortest_beam_blocks = 3;
constexpr std::int32_t beam_aiming_ticks = 10;
constexpr std::int32_t guardian_beam_ticks = 80;
constexpr std::int32_t elder_beam_ticks = 60;
/// On hard, and again for an elder.
constexpr float extra_beam_damage = 2;

bool has_clear_shot(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  mind.subject = target_of(mob);
  return mind.subject != EntityId::none && sees_target(mob) &&
         (mob.kind == entity_kinds::elder_guardian || distance_to(mob, mind.subject) > shortest_beam_blocks);
}

void discharge(const Mob& mob, EntityId victim) {
  const float magic = 1 + (difficulty_of(mob.tx) == Difficulty::hard ? extra_beam_damage : 0) +
                      (mob.kind == entity_kinds::elder_guardian ? extra_beam_damage : 0);
  hurt(mob.tx, victim, {damage_types::indirect_magic, magic, mob.id});
  strike(mob, victim);
}

bool hold_beam(const Mob& mob, const Goal& goal, Mind& mind) {
  const EntityId victim = mind.subject;
  if (!has_clear_shot(mob, goal, mind) || mind.subject != victim) {
    return false;
  }
  look_at(mob, victim);
  const std::int32_t ticks = ticks_pursued(mob, mind) - beam_aiming_ticks;
  if (ticks == 0) {
    mob.tx.set(mob.id, GuardianBeam{victim});
    show_status(mob.tx, mob.id, EntityStatus::beam_charged);
  } else if (ticks == goal.ticks) {
    discharge(mob, victim);
  }
  return ticks < goal.ticks;
}

void end_beam(const Mob& mob) {
  mob.tx.erase<GuardianBeam>(mob.id);
}

}  // namespace

void add_guardians(SpeciesTable& table) {
  for (const EntityKind kind : {entity_kinds::guardian, entity_kinds::elder_guardian}) {
    Species& species = table[kind];
    const std::int32_t ticks = kind == entity_kinds::guardian ? guardian_beam_ticks : elder_beam_ticks;
    species.goals.insert(species.goals.begin(),
                         {.wants = has_clear_shot, .run = hold_beam, .stop = end_beam, .ticks = ticks});
    species.choose_target = nearest_visible_player;
  }
}

}  // namespace orrery
