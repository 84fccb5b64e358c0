#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/survival/damage.hpp"

namespace orrery::goals {
namespace {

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
  strike_if_in_reach(mob);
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
