#include "worlds/entities/mob.hpp"

#include "worlds/data/entity_names.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/stroll.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/contact/exposure.hpp"
#include "worlds/survival/contact/falling.hpp"
#include "worlds/survival/effects.hpp"

namespace orrery {
namespace {

constexpr double gravity = 0.08;
constexpr double sideways_drag = 0.91;
constexpr double step_height_blocks = 0.6;
constexpr double jump_speed = 0.42;

/// The pig's movement speed, which the game counts twice: as its effort and as its grip.
constexpr double walking_speed = 0.25;
constexpr double ordinary_friction = 0.6;
/// The grip of a mob in the air or in a fluid.
constexpr double adrift_grip = 0.02;

constexpr double swimming_depth_blocks = 0.4;
constexpr double buoyancy = 0.02;
constexpr double fluid_drag = 0.8;

constexpr double slow_falling_gravity = 0.01;
constexpr double levitation_speed_per_level = 0.05;
constexpr double levitation_grip = 0.2;

double grip_on(double speed, double friction) {
  const double ratio = ordinary_friction / friction;
  return speed * ratio * ratio * ratio;
}

double vertical_speed_in_air(const View& view, EntityId mob, double speed) {
  if (const int level = effect_level(view, mob, effects::levitation); level > 0) {
    return speed + (levitation_speed_per_level * level - speed) * levitation_grip;
  }
  return speed - (speed <= 0 && effect_level(view, mob, effects::slow_falling) > 0 ? slow_falling_gravity : gravity);
}

void travel(Tx& tx, EntityId mob, EntityKind kind, Vec3 heading) {
  Body body = tx.get<Body>(mob);
  const double start_y = body.position.y;
  const double speed =
      tx.find<Effects>(mob) != nullptr ? attribute_of(tx, mob, attributes::movement_speed) : walking_speed;
  const double depth = depth_in_fluid(tx, body.position);
  const bool in_fluid = depth > 0;
  const double friction = ground_friction(tx, body);
  const double grip = body.on_ground && !in_fluid ? grip_on(speed, friction) : adrift_grip;
  body.velocity = body.velocity + heading * (speed * grip);
  if (in_fluid) {
    body.velocity.y += depth > swimming_depth_blocks ? buoyancy : -buoyancy;
  } else {
    body.velocity.y = vertical_speed_in_air(tx, mob, body.velocity.y);
  }

  const bool hit_wall = move_unless_stuck(tx, mob, body, step_height_blocks);
  apply_drag(body, in_fluid ? fluid_drag : friction * sideways_drag, in_fluid ? fluid_drag : air_drag);

  if (hit_wall && heading != Vec3{} && (body.on_ground || in_fluid)) {
    // A swimmer climbs out from the surface, not from where its feet hang.
    if (can_jump_up(tx, kind, body.position + Vec3{0, depth, 0}, heading)) {
      // The next tick takes gravity off before the first move.
      body.velocity.y = jump_speed + gravity;
    } else {
      tx.erase<Stroll>(mob);
    }
  }
  tx.set(mob, body);
  follow_fall(tx, mob, body.position.y - start_y);
}

}  // namespace

void update_mob(Tx& tx, EntityId mob) {
  const EntityKind kind = tx.get<Identity>(mob).kind;
  const bool affected = tx.find<Effects>(mob) != nullptr;
  if (affected) {
    update_effects(tx, mob);
  }
  const bool dead = is_dead(tx, mob);
  if (dead) {
    update_corpse(tx, mob);
  }
  // As in the game, a mob without a mind does not even fall.
  const bool mindless = tx.find<Mindless>(mob) != nullptr;
  const Vec3 heading = kind == entity_kinds::pig && !dead && !mindless ? steer_stroll(tx, mob) : Vec3{};
  const bool at_rest = mindless || (heading == Vec3{} && !affected && is_at_rest(tx, kind, tx.get<Body>(mob)));
  if (!at_rest) {
    travel(tx, mob, kind, heading);
  }
  feel_surroundings(tx, mob, at_rest);
}

}  // namespace orrery
