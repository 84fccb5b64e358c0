#include "worlds/entities/drift.hpp"

#include <array>

#include "worlds/entities/collision.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/survival/contact/exposure.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double floating_depth_blocks = 0.1;
constexpr double drifting_buoyancy = 0.0005;
constexpr double max_rising_speed = 0.06;
constexpr double drifting_fluid_drag = 0.99;
constexpr double escape_speed = 0.125;

/// A step along the shortest way out of the blocks around the box; upwards if there is none within a block.
Vec3 step_to_open_air(const Collider& collider, const Box& box) {
  constexpr std::array<Vec3, 5> ways{{{0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}}};
  for (int steps = 1; steps * escape_speed <= 1; ++steps) {
    for (const Vec3 way : ways) {
      if (collider.is_free(box.moved(way * (steps * escape_speed)))) {
        return way * escape_speed;
      }
    }
  }
  return ways.front() * escape_speed;
}

Body drifted(const View& view, EntityId entity, Body body, double gravity) {
  const bool floats = depth_in_fluid(view, body.position) > floating_depth_blocks;
  if (!floats) {
    body.velocity.y -= gravity_on(view, entity, gravity);
  } else if (body.velocity.y < max_rising_speed) {
    body.velocity.y += drifting_buoyancy;
  }
  move_unless_stuck(view, entity, body);
  apply_drag(body, air_drag * ground_friction(view, body) * (floats ? drifting_fluid_drag : 1), air_drag);
  return body;
}

}  // namespace

bool is_staying(const View& view, EntityId entity) {
  return view.find<Expired>(entity) == nullptr && view.find<Leaving>(entity) == nullptr;
}

void drift(Tx& tx, EntityId entity, double gravity, Vec3 pull) {
  const EntityKind kind = tx.get<Identity>(entity).kind;
  Body body = tx.get<Body>(entity);
  body.velocity = body.velocity + pull;
  const Collider collider(tx);
  const Box box = collision_box(kind, body.position);
  const bool buried = collider.inside_blocks(box);
  const bool at_rest = !buried && is_at_rest(tx, kind, body);
  if (buried) {
    tx.set(entity, Body{.position = kept_within_limits(body.position + step_to_open_air(collider, box)),
                        .rotation = body.rotation});
  } else if (!at_rest) {
    tx.set(entity, drifted(tx, entity, body, gravity));
  }
  feel_surroundings(tx, entity, at_rest);
}

}  // namespace orrery
