#include <algorithm>
#include <cmath>

#include "worlds/blocks/queries.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/mobs/illagers/illagers.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/model/living.hpp"
#include "worlds/model/raids.hpp"
#include "worlds/survival/contact/exposure.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

// In blocks per tick.
constexpr double vex_charging_speed = 0.4;
constexpr double vex_drifting_speed = 0.15;
constexpr std::int32_t mean_ticks_between_charges = 20;
constexpr std::int32_t longest_charge_ticks = 100;
constexpr int vex_drift_blocks = 5;

/// It passes through blocks, so it takes no route. Returns whether it has further to go.
bool flit_towards(const Mob& mob, Vec3 place, double speed) {
  const Vec3 way = place - mob.position();
  const double distance = std::sqrt(way.length_squared());
  if (distance <= speed) {
    return false;
  }
  const Vec3 next = mob.position() + way * (speed / distance);
  if (!is_in_world(mob.tx, block_at(next))) {
    return false;
  }
  mob.tx.set(mob.id, Body{.position = next, .rotation = {.yaw = rotation_along(way).yaw}});
  // It has no velocity, so its update takes it to be at rest, and then seldom looks at what it touches.
  if (mob.tx.find<Condition>(mob.id) == nullptr) {
    feel_surroundings(mob.tx, mob.id, false);
  }
  return true;
}

bool wants_to_charge(const Mob& mob, const Goal& goal, Mind& mind) {
  return goals::has_target(mob, goal, mind) && is_ready_to_attack(mob) &&
         feels_like(mob, "charge", mean_ticks_between_charges);
}

bool charge_at_target(const Mob& mob, const Goal& goal, Mind& mind) {
  const EntityId target = target_of(mob);
  if (target == EntityId::none || ticks_pursued(mob, mind) > longest_charge_ticks) {
    return false;
  }
  if (ticks_pursued(mob, mind) == 0) {
    set_exertion(mob, true);
    sound_for_all(mob.tx, mob.id, "entity.vex.charge");
  }
  const Box box = occupied_box(mob.tx, target);
  if (flit_towards(mob, (box.min + box.max) * 0.5, goal.speed) && !occupied_box(mob.tx, mob.id).intersects(box)) {
    return true;
  }
  strike_if_in_reach(mob);
  return false;
}

bool wants_to_flit(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  if (!has_turn(mob.tx, mob.id, turn_ticks)) {
    return false;
  }
  Random random = mob.random("flit");
  const auto within = [&random](int blocks) { return random.between(-blocks, blocks); };
  const BlockPos at = block_at(mob.position()) +
                      BlockPos{within(vex_drift_blocks), within(vex_drift_blocks / 2), within(vex_drift_blocks)};
  mind.place = at.center();
  return data::is_air(state_at(mob.tx, at));
}

bool flit(const Mob& mob, const Goal& goal, Mind& mind) {
  return flit_towards(mob, mind.place, goal.speed);
}

EntityId vex_prey(const Mob& mob) {
  const auto* conjured = mob.tx.find<Conjured>(mob.id);
  const EntityId caster = conjured != nullptr ? mob.tx.entity_with(conjured->caster) : EntityId::none;
  const EntityId wanted = caster != EntityId::none ? target_of(mob_of(mob.tx, caster)) : EntityId::none;
  return wanted != EntityId::none ? wanted : nearest_visible_player(mob);
}

void waste_away(const Mob& mob) {
  const auto* conjured = mob.tx.find<Conjured>(mob.id);
  if (conjured != nullptr && conjured->ticks_left > 0) {
    mob.tx.set(mob.id, Conjured{conjured->caster, std::max(conjured->ticks_left - mob_second_ticks, 0)});
  } else if (conjured != nullptr) {
    hurt(mob.tx, mob.id, {damage_types::starve, 1});
  }
}

bool is_only_a_wall(const Mob& /*mob*/, const Damage& damage) {
  return damage.type == damage_types::in_wall;
}

void lose_sword(const Mob& mob, EntityId /*killer*/) {
  set_equipped(mob.tx, mob.id, EquipmentSlot::main_hand, {});
}

}  // namespace

void add_vex(SpeciesTable& table) {
  Species& vex = table[entity_kinds::vex];
  vex.goals = {{.wants = wants_to_charge, .run = charge_at_target, .stop = relax, .speed = vex_charging_speed},
               {.wants = wants_to_flit, .run = flit, .speed = vex_drifting_speed}};
  vex.traits.retaliates = true;
  vex.traits.faction = Faction::illagers;
  vex.weapon = items::iron_sword;
  vex.choose_target = vex_prey;
  vex.each_second = waste_away;
  vex.dodges = is_only_a_wall;
  vex.slain = lose_sword;
}

}  // namespace orrery
