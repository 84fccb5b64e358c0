#include "worlds/data/entity_names.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/paths/walking.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery::goals {
namespace {

constexpr int stroll_range_blocks = 10;
constexpr int panic_range_blocks = 5;
/// It flees to somewhere within this range of a point as far behind it.
constexpr int flight_range_blocks = 6;
constexpr std::int32_t mean_ticks_between_glances = 100;
constexpr std::int32_t shortest_glance_ticks = 40;
constexpr std::uint64_t head_turn_ticks = 4;
constexpr double flop_speed = 0.4;
constexpr double flop_scatter = 0.05;
constexpr float suffocation_damage = 2;
constexpr std::int32_t suffocation_interval_ticks = 20;

bool pick_place(const Mob& mob, Vec3 middle, int range_blocks, Mind& mind) {
  const auto place = random_place(mob, middle, range_blocks);
  mind.place = place.value_or(Vec3{});
  return place.has_value();
}

bool wants_to_panic(const Mob& mob, const Goal& /*goal*/, Mind& mind) {
  const auto* condition = mob.tx.find<Condition>(mob.id);
  return condition != nullptr &&
         (condition->credit_ticks > 0 || condition->fire_ticks > 0 || condition->frozen_ticks == ticks_to_freeze) &&
         pick_place(mob, mob.position(), panic_range_blocks, mind);
}

bool wants_to_stroll(const Mob& mob, const Goal& goal, Mind& mind) {
  return feels_like(mob, "stroll", goal.ticks) && pick_place(mob, mob.position(), stroll_range_blocks, mind);
}

bool wants_to_glance(const Mob& mob, const Goal& goal, Mind& mind) {
  if (!feels_like(mob, "glance", mean_ticks_between_glances)) {
    return false;
  }
  const std::vector<EntityId> players = nearby(mob, entity_kinds::player, goal.range_blocks);
  if (players.empty() || !can_see(mob, players.front())) {
    return false;
  }
  mind.subject = players.front();
  mind.count = shortest_glance_ticks + mob.random("glance length").below(shortest_glance_ticks);
  return true;
}

bool glance(const Mob& mob, const Goal& goal, Mind& mind) {
  const std::int32_t ticks = ticks_pursued(mob, mind);
  if (ticks % head_turn_ticks != 0) {
    return true;
  }
  if (ticks >= mind.count || !is_alive(mob.tx, mind.subject) || distance_to(mob, mind.subject) > goal.range_blocks) {
    return false;
  }
  look_at(mob, mind.subject);
  return true;
}

bool wants_to_flee(const Mob& mob, const Goal& goal, Mind& mind) {
  const EntityId threat =
      has_turn(mob.tx, mob.id, turn_ticks) ? nearest_visible(mob, goal.other, goal.range_blocks) : EntityId::none;
  return threat != EntityId::none && pick_refuge(mob, threat, mind);
}

bool is_stranded(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  return !is_in_water(mob);
}

bool flop_about(const Mob& mob, const Goal& goal, Mind& mind) {
  if (is_in_water(mob)) {
    return false;
  }
  if (mob.tx.get<Body>(mob.id).on_ground) {
    Random random = mob.random("flop");
    const auto scatter = [&random] { return (random.fraction() * 2 - 1) * flop_scatter; };
    push(mob.tx, mob.id, {scatter(), flop_speed, scatter()});
  }
  const std::int32_t ticks = ticks_pursued(mob, mind);
  if (goal.ticks > 0 && ticks > goal.ticks && ticks % suffocation_interval_ticks == 0) {
    hurt(mob.tx, mob.id, {damage_types::drown, suffocation_damage});
  }
  return true;
}

}  // namespace

bool pick_refuge(const Mob& mob, EntityId threat, Mind& mind) {
  const Vec3 from = mob.tx.get<Body>(threat).position;
  const double distance = distance_to(mob, threat);
  const Vec3 behind = mob.position() + (mob.position() - from) * (distance > 0 ? flight_range_blocks / distance : 0);
  return pick_place(mob, behind, flight_range_blocks, mind) &&
         (mind.place - from).length_squared() > distance * distance;
}

bool go_to_place(const Mob& mob, const Goal& goal, Mind& mind) {
  if (ticks_pursued(mob, mind) == 0) {
    walk_to(mob, mind.place, goal.speed);
  }
  return is_walking(mob);
}

Goal panic(double speed) {
  return {.wants = wants_to_panic, .run = go_to_place, .speed = speed};
}

Goal stroll(double speed, std::int32_t mean_idle_ticks) {
  return {.wants = wants_to_stroll, .run = go_to_place, .speed = speed, .ticks = mean_idle_ticks};
}

Goal look_at_player(double range_blocks) {
  return {.wants = wants_to_glance, .run = glance, .range_blocks = range_blocks};
}

Goal flee(EntityKind from, double range_blocks, double speed) {
  return {.wants = wants_to_flee, .run = go_to_place, .speed = speed, .range_blocks = range_blocks, .other = from};
}

Goal flop(std::int32_t breath_ticks) {
  return {.wants = is_stranded, .run = flop_about, .ticks = breath_ticks};
}

}  // namespace orrery::goals
