#include "worlds/dragon/dragon.hpp"

#include <algorithm>
#include <limits>

#include "worlds/data/entity_names.hpp"
#include "worlds/dragon/arena.hpp"
#include "worlds/dragon/fight.hpp"
#include "worlds/dragon/wyrm.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/experience.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double crystal_reach_blocks = 32;
constexpr std::uint64_t healing_interval_ticks = 10;
constexpr std::int32_t death_throes_ticks = 200;
constexpr std::int32_t first_orbs_ticks = 155;
constexpr std::int32_t orbs_interval_ticks = 5;
constexpr std::int32_t first_dragon_points = 12'000;
constexpr std::int32_t later_dragon_points = 500;
constexpr double death_rise_blocks = 0.1;
constexpr float heard_everywhere = 32;

void draw_on_crystal(Wyrm& wyrm) {
  if (wyrm.tx.entity_with(wyrm.state.crystal) != EntityId::none && wyrm.state.phase != DragonPhase::dying) {
    heal(wyrm.tx, wyrm.id, 1);
  }
  wyrm.state.crystal = {};
  double least = std::numeric_limits<double>::max();
  const Box reach =
      occupied_box(wyrm.tx, wyrm.id).grown({crystal_reach_blocks, crystal_reach_blocks, crystal_reach_blocks});
  for (const EntityId crystal : wyrm.tx.entities_in(reach, entity_kinds::end_crystal)) {
    if (const double distance = (wyrm.tx.get<Body>(crystal).position - wyrm.body.position).length_squared();
        distance < least) {
      least = distance;
      wyrm.state.crystal = wyrm.tx.get<Identity>(crystal).uuid;
    }
  }
}

/// In hundredths of all that it leaves.
std::int32_t share_shed_at(std::int32_t ticks_dead) {
  const std::int32_t shower = ticks_dead >= first_orbs_ticks && ticks_dead % orbs_interval_ticks == 0 ? 8 : 0;
  return shower + (ticks_dead == death_throes_ticks ? 20 : 0);
}

void suffer_death_throes(Tx& tx, EntityId dragon) {
  Health health = tx.get<Health>(dragon);
  health.ticks_dead = std::clamp(health.ticks_dead, 0, death_throes_ticks - 1) + 1;
  tx.set(dragon, health);
  Body body = tx.get<Body>(dragon);
  body.position = kept_within_limits(body.position + Vec3{0, death_rise_blocks, 0});
  tx.set(dragon, body);
  if (health.ticks_dead == 1) {
    sound_for_all(tx, dragon, "entity.ender_dragon.death", heard_everywhere);
  }
  if (rule_is_on(tx, GameRule::mob_drops)) {
    const DragonFight* fight = fight_of(tx, dragon);
    const std::int32_t points = fight != nullptr && fight->victories == 0 ? first_dragon_points : later_dragon_points;
    spawn_orbs(tx, body.position, points * share_shed_at(health.ticks_dead) / 100);
  }
}

void update_dead_dragon(Tx& tx, EntityId dragon) {
  // One that a command has killed is gone at once, and leaves nothing.
  const bool was_slain = tx.get<Dragon>(dragon).phase == DragonPhase::dying;
  if (was_slain) {
    suffer_death_throes(tx, dragon);
  }
  if (!was_slain || tx.get<Health>(dragon).ticks_dead == death_throes_ticks) {
    Wyrm(tx, dragon).enter(DragonPhase::dying);
    win_fight(tx, dragon);
    tx.set(dragon, Expired{});
  }
}

void update_dragon(Tx& tx, EntityId dragon) {
  if (tx.find<Expired>(dragon) != nullptr) {
    return;
  }
  if (tx.find<Dragon>(dragon) == nullptr) {
    tx.set(dragon, Dragon{});
  }
  if (is_dead(tx, dragon)) {
    update_dead_dragon(tx, dragon);
    return;
  }
  // Nothing around it acts on it, and whoever hurt it last keeps the credit during its flight home.
  set_condition(tx, dragon, &Condition::immune_ticks, std::max(condition_of(tx, dragon).immune_ticks - 1, 0));
  Wyrm wyrm(tx, dragon);
  if (has_turn(tx, dragon, healing_interval_ticks)) {
    draw_on_crystal(wyrm);
  }
  const bool acts = tx.find<Mindless>(dragon) == nullptr || wyrm.state.phase == DragonPhase::dying;
  if (acts) {
    decide(wyrm);
    fly_to_goal(wyrm);
  }
  wyrm.store();
  if (acts && is_alive(tx, dragon)) {
    ravage(tx, dragon);
  }
}

}  // namespace

void add_dragon_things(ThingTable& table) {
  table[entity_kinds::ender_dragon] = {
      .update = update_dragon, .furnish = [](EntityData& dragon) { dragon.set(Dragon{}); }, .suffer = wound_dragon};
  table[entity_kinds::end_crystal] = {.update = update_crystal,
                                      .furnish = [](EntityData& crystal) { crystal.set(EndCrystal{}); },
                                      .suffer = break_crystal};
  table[entity_kinds::dragon_fireball].update = update_dragon_fireball;
}

}  // namespace orrery
