#include <cmath>

#include "worlds/data/damage_types.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/monsters.hpp"
#include "worlds/mobs/monsters/ways/carrying.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double stare_range_blocks = 64;
/// The cosine of a stare's angle is within this of 1, divided by the distance.
constexpr double stare_tolerance = 0.025;
constexpr double blink_diameter_blocks = 64;
/// It comes this much nearer to a target who is further off.
constexpr double pursuit_blink_blocks = 16;
constexpr double pursuit_scatter_blocks = 8;
constexpr double sun_blink_chance_per_second = 0.56;
constexpr double enraged_speed = 1.5;

void blink(const Mob& mob, Vec3 middle, double diameter) {
  Random random = mob.random("blink");
  if (teleport_randomly(mob.tx, mob.id, middle, diameter, random)) {
    sound_for_all(mob.tx, mob.id, "entity.enderman.teleport");
  }
}

bool stares(const Mob& mob, EntityId player) {
  const Vec3 look = direction_of(mob.tx.get<Body>(player).rotation);
  const Vec3 line = eye_position(mob.tx, mob.id) - eye_position(mob.tx, player);
  const double along = look.x * line.x + look.y * line.y + look.z * line.z;
  return along > std::sqrt(line.length_squared()) - stare_tolerance && is_fair_game(mob.tx, player) &&
         equipped(mob.tx, player, EquipmentSlot::head).item != items::carved_pumpkin && can_see(mob, player);
}

EntityId whoever_stares(const Mob& mob) {
  for (const EntityId player : nearby(mob, entity_kinds::player, stare_range_blocks)) {
    if (stares(mob, player)) {
      sound_for_all(mob.tx, mob.id, "entity.enderman.stare", 2.5F);
      return player;
    }
  }
  return EntityId::none;
}

void blink_as_needed(const Mob& mob) {
  const EntityId target = target_of(mob);
  if (is_wet(mob)) {
    hurt(mob.tx, mob.id, {damage_types::drown, 1});
    blink(mob, mob.position(), blink_diameter_blocks);
  } else if (target == EntityId::none) {
    if (is_in_sunlight(mob) && mob.random("shun sun").fraction() < sun_blink_chance_per_second) {
      blink(mob, mob.position(), blink_diameter_blocks);
    }
  } else if (const double distance = distance_to(mob, target); distance > pursuit_blink_blocks) {
    const Vec3 way = mob.tx.get<Body>(target).position - mob.position();
    blink(mob, mob.position() + way * (pursuit_blink_blocks / distance), pursuit_scatter_blocks);
  }
}

void pass_enderman_second(const Mob& mob) {
  if (target_of(mob) == EntityId::none) {
    move_blocks_about(mob);
  }
  blink_as_needed(mob);
}

bool dodge_projectile(const Mob& mob, const Damage& damage) {
  const bool dodged = data::has_tag(damage.type, data::DamageTag::is_projectile);
  if (dodged) {
    blink(mob, mob.position(), blink_diameter_blocks);
  }
  return dodged;
}

}  // namespace

void add_enderman(SpeciesTable& table) {
  Species& enderman = table[entity_kinds::enderman];
  enderman.goals = {goals::melee(enraged_speed), goals::stroll(), goals::look_at_player(8)};
  enderman.choose_target = whoever_stares;
  enderman.each_second = pass_enderman_second;
  enderman.slain = drop_carried_block;
  enderman.dodges = dodge_projectile;
}

}  // namespace orrery
