#include <algorithm>
#include <array>
#include <utility>

#include "worlds/data/entity_names.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/villages/claims.hpp"
#include "worlds/villages/life/errand.hpp"
#include "worlds/villages/life/pursuits.hpp"

namespace orrery {
namespace {

/// How near each may come.
constexpr std::array<std::pair<EntityKind, double>, 11> menaces{{{entity_kinds::zombie, 8},
                                                                 {entity_kinds::zombie_villager, 8},
                                                                 {entity_kinds::husk, 8},
                                                                 {entity_kinds::drowned, 8},
                                                                 {entity_kinds::vex, 8},
                                                                 {entity_kinds::vindicator, 10},
                                                                 {entity_kinds::zoglin, 10},
                                                                 {entity_kinds::evoker, 12},
                                                                 {entity_kinds::illusioner, 12},
                                                                 {entity_kinds::ravager, 12},
                                                                 {entity_kinds::pillager, 15}}};
constexpr double farthest_menace_blocks = 15;
constexpr std::int32_t lookout_ticks = 2 * turn_ticks;
constexpr Vec3 bell_earshot{32, 32, 32};
constexpr std::uint64_t hiding_ticks = 300;

double feared_range_of(EntityKind kind) {
  const auto* menace = std::ranges::find(menaces, kind, &std::pair<EntityKind, double>::first);
  return menace != menaces.end() ? menace->second : 0;
}

bool sees_menace(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  return has_turn(mob.tx, mob.id, lookout_ticks) && nearest_menace(mob) != EntityId::none;
}

bool run_from_menace(const Mob& mob, const Goal& goal, Mind& mind) {
  if (ticks_pursued(mob, mind) % turn_ticks != 0) {
    return true;
  }
  const EntityId menace = nearest_menace(mob);
  if (menace != EntityId::none && !is_walking(mob) && goals::pick_refuge(mob, menace, mind)) {
    walk_to(mob, mind.place, goal.speed);
  }
  return menace != EntityId::none || is_walking(mob);
}

bool is_alarmed(const Mob& mob) {
  const auto* alarm = mob.tx.find<Alarm>(mob.id);
  return alarm != nullptr && mob.tx.tick() < alarm->end_tick;
}

bool wants_to_hide(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  if (!is_alarmed(mob)) {
    return false;
  }
  mind.place = haunts_of(mob).bed.value_or(block_at(mob.position())).center();
  return true;
}

bool hide_until_quiet(const Mob& mob, const Goal& goal, Mind& mind) {
  run_errand(mob, goal, mind);
  return is_alarmed(mob);
}

}  // namespace

EntityId nearest_menace(const Mob& mob) {
  return nearest_seen(mob, farthest_menace_blocks, feared_range_of);
}

void sound_alarm(Tx& tx, BlockPos bell) {
  for (const EntityId villager :
       tx.entities_in(Box{bell.center(), bell.center()}.grown(bell_earshot), entity_kinds::villager)) {
    tx.set(villager, Alarm{tx.tick() + hiding_ticks});
  }
}

Goal goals::flee_monsters(double speed) {
  return {.wants = sees_menace, .run = run_from_menace, .speed = speed};
}

Goal goals::hide_at_home(double speed) {
  return {.wants = wants_to_hide, .run = hide_until_quiet, .speed = speed};
}

}  // namespace orrery
