#include "worlds/entities/pose.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/model/events.hpp"
#include "worlds/survival/damage.hpp"

namespace orrery::goals {
namespace {

constexpr std::int32_t melee_interval_ticks = 20;
/// The game's: the root of 2.04, less a player's width.
constexpr Vec3 melee_reach{0.8283, 0, 0.8283};
constexpr double shortest_leap_blocks = 2;
constexpr double longest_leap_blocks = 4;
constexpr int turns_between_leaps = 3;
constexpr double leap_speed = 0.4;

bool fight(const Mob& mob, const Goal& goal, Mind& /*mind*/) {
  const EntityId target = target_of(mob);
  if (target == EntityId::none) {
    return false;
  }
  follow(mob, target, goal.speed);
  if (is_ready_to_attack(mob) &&
      occupied_box(mob.tx, mob.id).grown(melee_reach).intersects(occupied_box(mob.tx, target)) &&
      can_see(mob, target)) {
    delay_attack(mob, melee_interval_ticks);
    mob.tx.emit(events::Swung{mob.id, Hand::main});
    strike(mob, target);
  }
  return true;
}

bool wants_to_leap(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  mind.subject = target_of(mob);
  if (mind.subject == EntityId::none || !mob.tx.get<Body>(mob.id).on_ground) {
    return false;
  }
  const double distance = distance_to(mob, mind.subject);
  return distance >= shortest_leap_blocks && distance <= longest_leap_blocks &&
         mob.random("leap").below(turns_between_leaps) == 0;
}

bool pounce(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  if (ticks_pursued(mob, mind) > 0) {
    return mob.tx.get<Body>(mob.id).velocity.y > 0 && !is_in_water(mob);
  }
  const Vec3 way =
      (mob.tx.get<Body>(mind.subject).position - mob.position()) * (leap_speed / distance_to(mob, mind.subject));
  push(mob.tx, mob.id, {way.x, leap_speed, way.z});
  return true;
}

}  // namespace

bool has_target(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  return target_of(mob) != EntityId::none;
}

Goal melee(double speed) {
  return {.wants = has_target, .run = fight, .speed = speed};
}

Goal leap() {
  return {.wants = wants_to_leap, .run = pounce};
}

}  // namespace orrery::goals
