#include "worlds/entities/physics.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/blocks/queries.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/model/column.hpp"
#include "worlds/model/living.hpp"

namespace orrery {
namespace {

constexpr float min_size_blocks = 0.01F;
constexpr double min_speed = 0.003;
/// Bounds the blocks that one move looks at, whatever velocity an entity was given.
constexpr double max_speed = 10;

/// The longer axis goes first, as on the client.
Vec3 sweep_sideways(const Collider& collider, Box& box, Vec3 motion) {
  const bool x_first = std::abs(motion.x) >= std::abs(motion.z);
  Vec3 moved;
  for (const Axis axis : {x_first ? &Vec3::x : &Vec3::z, x_first ? &Vec3::z : &Vec3::x}) {
    moved.*axis = collider.sweep(box, axis, motion.*axis);
  }
  return moved;
}

Vec3 sweep_over_step(const Collider& collider, Box box, Vec3 motion, double step_height) {
  const double lift = collider.sweep(box, &Vec3::y, step_height);
  Vec3 moved = sweep_sideways(collider, box, motion);
  moved.y = lift + collider.sweep(box, &Vec3::y, -lift);
  return moved;
}

double sideways_squared(Vec3 motion) {
  return motion.x * motion.x + motion.z * motion.z;
}

}  // namespace

Box collision_box(EntityKind kind, Vec3 position, double scale) {
  const double radius = std::max(data::width(kind), min_size_blocks) * scale / 2;
  const double height = std::max(data::height(kind), min_size_blocks) * scale;
  return Box{{-radius, 0, -radius}, {radius, height, radius}}.moved(position);
}

Vec3 kept_within_limits(Vec3 position) {
  const auto kept = [](double value, double limit) { return std::clamp(value, -limit, limit - min_size_blocks); };
  return {kept(position.x, world_radius_blocks), kept(position.y, world_height_limit_blocks),
          kept(position.z, world_radius_blocks)};
}

bool move_body(const View& view, EntityKind kind, Body& body, double step_height, double scale) {
  const auto limited = [](double speed) { return std::clamp(speed, -max_speed, max_speed); };
  const Vec3 wanted{limited(body.velocity.x), limited(body.velocity.y), limited(body.velocity.z)};
  const Collider collider(view);

  Box box = collision_box(kind, body.position, scale);
  const double vertical = collider.sweep(box, &Vec3::y, wanted.y);
  body.on_ground = wanted.y < 0 && vertical != wanted.y;

  const Box before_sideways = box;
  Vec3 moved = sweep_sideways(collider, box, wanted);
  const auto hit_wall = [&] { return moved.x != wanted.x || moved.z != wanted.z; };
  if (hit_wall() && body.on_ground && step_height > 0) {
    const Vec3 stepped = sweep_over_step(collider, before_sideways, wanted, step_height);
    moved = sideways_squared(stepped) > sideways_squared(moved) ? stepped : moved;
  }

  body.position = kept_within_limits(body.position + moved + Vec3{0, vertical, 0});
  body.velocity = {moved.x == wanted.x ? wanted.x : 0, vertical == wanted.y ? wanted.y : 0,
                   moved.z == wanted.z ? wanted.z : 0};
  return hit_wall();
}

bool move_unless_stuck(const View& view, EntityId entity, Body& body, double step_height) {
  const EntityKind kind = view.get<Identity>(entity).kind;
  const auto* condition = view.find<Condition>(entity);
  if (condition == nullptr || condition->stuck == Vec3{}) {
    return move_body(view, kind, body, step_height, view.scale_of(entity));
  }
  const Vec3 share = condition->stuck;
  body.velocity = {body.velocity.x * share.x, body.velocity.y * share.y, body.velocity.z * share.z};
  const bool hit_wall = move_body(view, kind, body, step_height, view.scale_of(entity));
  body.velocity = {};
  return hit_wall;
}

void apply_drag(Body& body, double horizontal, double vertical) {
  body.velocity = {body.velocity.x * horizontal, body.velocity.y * vertical, body.velocity.z * horizontal};
  if (body.on_ground && body.velocity.length_squared() < min_speed * min_speed) {
    body.velocity = {};
  }
}

bool is_at_rest(const View& view, EntityKind kind, const Body& body) {
  if (!body.on_ground || body.velocity != Vec3{}) {
    return false;
  }
  const BlockPos feet = block_at(body.position);
  const Column& column = *view.column(feet.chunk());
  if (data::has_fluid(column.block(feet)) && depth_in_fluid(view, body.position) > 0) {
    return false;
  }
  // Nearly everything stands on a whole block, which takes one look.
  if (body.position.y == feet.y && data::is_full_cube(column.block(feet.beside(Face::down)))) {
    return true;
  }
  Box box = collision_box(kind, body.position);
  return Collider(view).sweep(box, &Vec3::y, -min_speed) == 0;
}

double ground_friction(const View& view, const Body& body) {
  // Half a block down, so that ice is slippery under a slab or a carpet too.
  constexpr Vec3 underfoot{0, -0.500001, 0};
  return body.on_ground ? data::friction(*view.block(block_at(body.position + underfoot))) : 1;
}

double depth_in_fluid(const View& view, Vec3 at) {
  const PlacedBlock block = placed_at(view, block_at(at));
  if (!data::has_fluid(block.state)) {
    return 0;
  }
  const bool submerged = data::has_fluid(state_at(view, block.at.above()));
  return submerged ? 1 : std::max(0.0, block.at.y + fluid_height(view, block) - at.y);
}

}  // namespace orrery
