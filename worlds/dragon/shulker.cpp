#include "worlds/dragon/shulker.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/data/damage_types.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/mob.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/ranged.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double shulker_range_blocks = 20;
constexpr double bullet_speed = 0.15;
/// Enough to be clear of the shell before it could hit that.
constexpr double bullet_launch_speed = 0.5;
/// The share of its velocity that a bullet turns towards its target on each tick.
constexpr double bullet_steering = 0.2;
constexpr float bullet_damage = 4;
constexpr std::int32_t levitation_ticks = 200;

/// Its shell is open meanwhile.
bool shoot_bullets(const Mob& mob, const Goal& /*goal*/, Mind& /*mind*/) {
  const EntityId target = target_of(mob);
  if (target == EntityId::none || difficulty_of(mob.tx) == Difficulty::peaceful) {
    return false;
  }
  set_exertion(mob, true);
  look_at(mob, target);
  if (is_ready_to_attack(mob) && distance_to(mob, target) < shulker_range_blocks) {
    shoot_at(mob, target, {.kind = entity_kinds::shulker_bullet, .speed = bullet_launch_speed});
    sound_for_all(mob.tx, mob.id, "entity.shulker.shoot", 2);
    delay_attack(mob, 20 + 10 * mob.random("bullet").below(10));
  }
  return true;
}

bool is_shut_against(const Mob& mob, const Damage& damage) {
  return damage.type == damage_types::arrow && mob.tx.find<Exertion>(mob.id) == nullptr;
}

/// It thinks, unlike the rest of its family, and no blow shifts it.
void update_shulker(Tx& tx, EntityId shulker) {
  if (is_alive(tx, shulker) && tx.find<Mindless>(shulker) == nullptr) {
    think(mob_of(tx, shulker));
  }
  Body body = tx.get<Body>(shulker);
  body.velocity = {0, std::min(body.velocity.y, 0.0), 0};
  tx.set(shulker, body);
  update_mob(tx, shulker);
}

/// It homes on whomever its shulker is after, and drops once there is nobody.
void update_bullet(Tx& tx, EntityId bullet) {
  if (tx.find<Expired>(bullet) != nullptr) {
    return;
  }
  const EntityId owner = owner_of(tx, bullet);
  const EntityId target = owner != EntityId::none ? target_of(mob_of(tx, owner)) : EntityId::none;
  if (target != EntityId::none) {
    Body body = tx.get<Body>(bullet);
    const Vec3 line = eye_position(tx, target) - body.position;
    const Vec3 wanted = line * (bullet_speed / std::max(std::sqrt(line.length_squared()), bullet_speed));
    body.velocity = body.velocity + (wanted - body.velocity) * bullet_steering;
    tx.set(bullet, body);
  }
  const auto impact = fly(tx, bullet, {.gravity = target != EntityId::none ? 0 : 0.04, .drag = 1});
  if (!impact) {
    return;
  }
  if (hurt(tx, impact->entity, {damage_types::mob_projectile, bullet_damage, owner, bullet})) {
    add_effect(tx, impact->entity, {effects::levitation, levitation_ticks});
  }
  sound_for_all(tx, bullet, "entity.shulker_bullet.hit");
  tx.set(bullet, Expired{});
}

bool burst_bullet(Tx& tx, EntityId bullet, const Damage& /*damage*/) {
  tx.set(bullet, Expired{});
  return true;
}

}  // namespace

void add_shulker(SpeciesTable& table) {
  Species& shulker = table[entity_kinds::shulker];
  shulker.goals = {
      {.wants = goals::has_target, .run = shoot_bullets, .stop = [](const Mob& mob) { set_exertion(mob, false); }}};
  shulker.traits.retaliates = true;
  shulker.traits.calls_for_help = true;
  shulker.choose_target = nearest_visible_player;
  shulker.dodges = is_shut_against;
}

void add_shulker_things(ThingTable& table) {
  table[entity_kinds::shulker].update = update_shulker;
  table[entity_kinds::shulker_bullet] = {.update = update_bullet, .suffer = burst_bullet};
}

}  // namespace orrery
