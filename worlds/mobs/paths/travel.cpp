#include "worlds/mobs/paths/travel.hpp"

#include <cmath>

#include "worlds/blocks/queries.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/contact/falling.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double gravity = 0.08;
constexpr double sideways_drag = 0.91;
constexpr double step_height_blocks = 0.6;
constexpr double jump_speed = 0.42;
constexpr double climbing_speed = 0.2;
constexpr double ladder_sliding_speed = 0.15;
/// Above a block, and below a fence.
constexpr double jump_clearance_blocks = 1.125;

constexpr double ordinary_friction = 0.6;
/// The grip of a mob in the air or in a fluid.
constexpr double adrift_grip = 0.02;

constexpr double swimming_depth_blocks = 0.4;
constexpr double buoyancy = 0.02;
constexpr double fluid_drag = 0.8;

constexpr double swimming_thrust = 0.012;
constexpr double flying_thrust = 0.018;
constexpr double hovering_speed = 0.003;

constexpr double fluttering_drag = 0.6;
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

bool is_weightless(const Mob& mob) {
  return has_quirk(mob.tx, mob.id, &Quirks::weightless) ||
         (mob.species.family == Family::flyer && is_alive(mob.tx, mob.id)) ||
         (mob.species.family == Family::swimmer && is_in_water(mob));
}

double own_speed(const Mob& mob, bool affected) {
  const double speed = affected ? attribute_of(mob.tx, mob.id, attributes::movement_speed) : mob.species.movement_speed;
  const double factor = mob.species.baby_speed_factor;
  return factor != 1 && mob.tx.find<Baby>(mob.id) != nullptr ? speed * factor : speed;
}

void glide(const Mob& mob, Vec3 effort) {
  Body body = mob.tx.get<Body>(mob.id);
  body.velocity = body.velocity + effort * (mob.species.family == Family::flyer ? flying_thrust : swimming_thrust);
  move_unless_stuck(mob.tx, mob.id, body);
  apply_drag(body, sideways_drag, sideways_drag);
  if (body.velocity.length_squared() < hovering_speed * hovering_speed) {
    body.velocity = {};
  }
  mob.tx.set(mob.id, body);
}

/// No path leads up a ladder, but as in the game a mob that walks against one climbs it.
bool is_on_ladder(const View& view, const Body& body) {
  return is_in<"climbable">(state_at(view, block_at(body.position)));
}

/// Whether a jump from this much higher would take a mob that has walked into a wall on top of it.
bool can_jump_up(const Mob& mob, Vec3 position, Vec3 effort, double lift) {
  const Vec3 landing =
      position + effort * (0.25 / std::sqrt(effort.length_squared())) + Vec3{0, lift + jump_clearance_blocks, 0};
  return Collider(mob.tx).is_free(collision_box(mob.kind, landing, mob.tx.scale_of(mob.id)));
}

}  // namespace

bool is_abed(const Mob& mob) {
  return mob.species.traits.sleeps_in_beds && mob.tx.find<Sleeping>(mob.id) != nullptr;
}

bool is_settled(const Mob& mob) {
  const Body& body = mob.tx.get<Body>(mob.id);
  return body.velocity == Vec3{} && (is_at_rest(mob.tx, mob.kind, body) || is_weightless(mob));
}

void travel(const Mob& mob, Vec3 effort) {
  if (is_weightless(mob)) {
    glide(mob, effort);
    return;
  }
  Tx& tx = mob.tx;
  const Traits& traits = mob.species.traits;
  Body body = tx.get<Body>(mob.id);
  const double start_y = body.position.y;
  const bool affected = tx.find<Effects>(mob.id) != nullptr;
  const double depth = depth_in_fluid(tx, body.position);
  const bool in_fluid = depth > 0;
  const double friction = ground_friction(tx, body);
  if (effort != Vec3{}) {
    // The game counts the speed twice: as the effort and as the grip.
    const double speed = own_speed(mob, affected);
    const bool grips = body.on_ground && !in_fluid;
    const double grip = grips ? grip_on(speed * std::sqrt(effort.length_squared()), friction) : adrift_grip;
    body.velocity = body.velocity + Vec3{effort.x, 0, effort.z} * (speed * grip);
  }
  if (in_fluid) {
    body.velocity.y += traits.floats && depth > swimming_depth_blocks ? buoyancy : -buoyancy;
  } else {
    body.velocity.y = affected ? vertical_speed_in_air(tx, mob.id, body.velocity.y) : body.velocity.y - gravity;
  }

  if (body.velocity.y < -ladder_sliding_speed && is_on_ladder(tx, body)) {
    body.velocity.y = -ladder_sliding_speed;
  }
  const bool held_up = move_unless_stuck(tx, mob.id, body, step_height_blocks) && effort != Vec3{};
  apply_drag(body, in_fluid ? fluid_drag : friction * sideways_drag, in_fluid ? fluid_drag : air_drag);

  if (traits.flutters && !in_fluid && body.velocity.y < 0) {
    body.velocity.y *= fluttering_drag;
  }

  // The next tick takes gravity off before the first move. A swimmer climbs out from the surface, not from where its
  // feet hang.
  if (held_up && (traits.climbs || is_on_ladder(tx, body))) {
    body.velocity.y = climbing_speed + gravity;
  } else if (held_up && (body.on_ground || in_fluid) &&
             can_jump_up(mob, body.position, effort, traits.floats ? depth : 0)) {
    body.velocity.y = jump_speed + gravity;
  }
  tx.set(mob.id, body);
  if (traits.climbs) {
    set_exertion(mob, held_up);
  }
  follow_fall(tx, mob.id, body.position.y - start_y);
}

}  // namespace orrery
