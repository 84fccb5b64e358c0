#include <array>

#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/monsters.hpp"
#include "worlds/mobs/monsters/ranged.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

// The blaze and the ghast.
namespace orrery {
namespace {

/// The game's fireballs start slowly and gather speed; these keep about their mean.
constexpr double fireball_speed = 0.9;

constexpr double blaze_range_blocks = 48;
constexpr double blaze_reach_blocks = 2;
constexpr std::int32_t blaze_blow_ticks = 20;
constexpr std::int32_t blaze_charge_ticks = 60;
constexpr std::int32_t blaze_shot_ticks = 6;
constexpr std::int32_t blaze_rest_ticks = 100;
constexpr std::int32_t volley_shots = 3;
constexpr double blaze_inaccuracy = 8;
constexpr double blaze_rising_speed = 0.3;

constexpr double ghast_range_blocks = 64;
constexpr double ghast_sight_height_blocks = 4;
constexpr std::int32_t ghast_warning_ticks = 10;
constexpr std::int32_t ghast_rest_ticks = 50;
constexpr float ghast_volume = 5;

/// `count` is 0 at rest, and then the number of the next shot.
void advance_volley(const Mob& mob, EntityId target, Mind& mind) {
  if (mind.count > 0) {
    shoot_at(mob, target, {entity_kinds::small_fireball, {items::fire_charge, 1}, fireball_speed, blaze_inaccuracy});
    sound_for_all(mob.tx, mob.id, "entity.blaze.shoot", 2);
  }
  mind.count = (mind.count + 1) % (volley_shots + 1);
  constexpr std::array waits{blaze_rest_ticks, blaze_charge_ticks, blaze_shot_ticks, blaze_shot_ticks};
  delay_attack(mob, waits.at(static_cast<std::size_t>(mind.count)));
  set_exertion(mob, mind.count > 0);
}

bool blaze_away(const Mob& mob, const Goal& goal, Mind& mind) {
  const EntityId target = target_of(mob);
  if (target == EntityId::none) {
    return false;
  }
  if (!close_to_range(mob, goal, target) || !is_ready_to_attack(mob)) {
    return true;
  }
  if (distance_to(mob, target) < blaze_reach_blocks) {
    delay_attack(mob, blaze_blow_ticks);
    strike(mob, target);
  } else {
    advance_volley(mob, target, mind);
  }
  return true;
}

void hover(const Mob& mob) {
  const Body body = mob.tx.get<Body>(mob.id);
  const EntityId target = target_of(mob);
  if (target != EntityId::none && mob.tx.get<Body>(target).position.y > body.position.y + 1) {
    push(mob.tx, mob.id, {0, (blaze_rising_speed - body.velocity.y) * blaze_rising_speed, 0});
  }
  if (has_turn(mob.tx, mob.id, turn_ticks) && is_wet(mob)) {
    hurt(mob.tx, mob.id, {damage_types::drown, 1});
  }
}

EntityId ghast_prey(const Mob& mob) {
  return nearest_visible_on_level(mob, ghast_sight_height_blocks);
}

/// It goes on drifting meanwhile, so this is no goal.
void spit_fire(const Mob& mob) {
  const EntityId target = target_of(mob);
  if (target == EntityId::none || !sees_target(mob) || distance_to(mob, target) > ghast_range_blocks) {
    relax(mob);
    return;
  }
  look_at(mob, target);
  if (!is_ready_to_attack(mob)) {
    return;
  }
  const bool has_warned = mob.tx.find<Exertion>(mob.id) != nullptr;
  if (has_warned) {
    shoot_at(mob, target, {entity_kinds::fireball, {items::fire_charge, 1}, fireball_speed});
  }
  sound_for_all(mob.tx, mob.id, has_warned ? "entity.ghast.shoot" : "entity.ghast.warn", ghast_volume);
  set_exertion(mob, !has_warned);
  delay_attack(mob, has_warned ? ghast_rest_ticks : ghast_warning_ticks);
}

}  // namespace

void add_fire_throwers(SpeciesTable& table) {
  Species& blaze = table[entity_kinds::blaze];
  blaze.goals = {{.wants = goals::has_target, .run = blaze_away, .stop = relax, .range_blocks = blaze_range_blocks},
                 goals::stroll(),
                 goals::look_at_player(8)};
  blaze.traits.calls_for_help = true;
  blaze.traits.flutters = true;
  blaze.each_tick = hover;

  Species& ghast = table[entity_kinds::ghast];
  ghast.choose_target = ghast_prey;
  ghast.each_tick = spit_fire;
}

}  // namespace orrery
