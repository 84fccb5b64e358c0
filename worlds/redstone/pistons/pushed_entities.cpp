#include <algorithm>

#include "worlds/blocks/queries.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/model/player.hpp"
#include "worlds/redstone/pistons/moving.hpp"

namespace orrery {
namespace {

constexpr double stroke_step_blocks = 1.0 / MovingBlock::steps_per_stroke;
/// A pushed entity ends this far clear of the block.
constexpr double push_clearance_blocks = 0.01;
constexpr double slime_launch_blocks_per_tick = 1;

/// A step of a moving block along one axis.
struct Shove {
  Axis axis;
  /// 1 or -1.
  double sign;
};

Shove shove_toward(Face motion) {
  constexpr std::array<Axis, 3> axes{&Vec3::y, &Vec3::z, &Vec3::x};
  const Axis axis = axes[static_cast<std::size_t>(motion) / 2];
  return {axis, BlockPos{}.beside(motion).corner().*axis};
}

/// The room that the front of a box went through, on the step that brought it here.
Box swept_by(Box box, Shove shove) {
  if (shove.sign > 0) {
    box.min.*shove.axis = box.max.*shove.axis - stroke_step_blocks;
  } else {
    box.max.*shove.axis = box.min.*shove.axis + stroke_step_blocks;
  }
  return box;
}

Box box_of_body(const View& view, EntityId entity) {
  return collision_box(view.get<Identity>(entity).kind, view.get<Body>(entity).position);
}

void shove_entity(Tx& tx, EntityId entity, Shove shove, double distance, bool launches) {
  if (tx.find<Player>(entity) != nullptr) {
    return;
  }
  Body body = tx.get<Body>(entity);
  Box box = box_of_body(tx, entity);
  const Collider collider(tx, [](BlockState state) { return is(state, blocks::moving_piston); });
  body.position.*shove.axis += collider.sweep(box, shove.axis, distance * shove.sign);
  if (launches) {
    body.velocity.*shove.axis = slime_launch_blocks_per_tick * shove.sign;
  }
  tx.set(entity, body);
}

/// Each rider belongs to the one block that its middle is over, so that a wide floor does not move it twice.
void carry_riders(Tx& tx, Vec3 corner, Shove shove) {
  corner.*shove.axis -= stroke_step_blocks * shove.sign;
  const Box top = Box{{0, 14.0 / 16, 0}, {1, 1.5, 1}}.moved(corner);
  for (const EntityId entity : tx.entities_in(top)) {
    const Body& body = tx.get<Body>(entity);
    const BlockPos over = block_at(body.position - corner);
    if (body.on_ground && over.x == 0 && over.z == 0) {
      shove_entity(tx, entity, shove, stroke_step_blocks, false);
    }
  }
}

}  // namespace

void push_entities(Tx& tx, PlacedBlock place, const MovingBlock& moving) {
  if (moving.is_source && !moving.extending) {
    return;
  }
  const Face facing = data::facing(place.state);
  const Shove shove = shove_toward(moving.extending ? facing : opposite(facing));
  const Vec3 corner = place.at.corner() + moving_offset(place, moving);
  for (const Box& shape : data::collision_boxes(moving.carried)) {
    const Box swept = swept_by(shape.moved(corner), shove);
    for (const EntityId entity : tx.entities_in(swept)) {
      const Box box = box_of_body(tx, entity);
      const double overlap =
          shove.sign > 0 ? swept.max.*shove.axis - box.min.*shove.axis : box.max.*shove.axis - swept.min.*shove.axis;
      shove_entity(tx, entity, shove, std::min(overlap, stroke_step_blocks) + push_clearance_blocks,
                   is(moving.carried, blocks::slime_block));
    }
  }
  if (is(moving.carried, blocks::honey_block) && !is_vertical(facing)) {
    carry_riders(tx, corner, shove);
  }
}

}  // namespace orrery
