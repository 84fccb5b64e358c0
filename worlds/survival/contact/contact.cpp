#include "worlds/survival/contact/contact.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/model/column.hpp"
#include "worlds/model/entity.hpp"

namespace orrery {
namespace {

/// A box that only touches a block is not in it.
constexpr double contact_slack_blocks = 1e-5;
constexpr double water_push = 0.014;
constexpr double lava_push = 0.007 / 3;
constexpr double nether_lava_push = 0.007;
/// Deep enough to find the ground under a carpet's edge, and too shallow to pass through a slab.
constexpr double underfoot_blocks = 0.2;

void note_block(const View& view, const Box& box, PlacedBlock block, Contact& contact) {
  contact.cramped |= data::has_collision(block.state);
  if (data::has_fluid(block.state) && block.at.y + fluid_height(view, block) >= box.min.y) {
    (data::is_water(block.state) ? contact.in_water : contact.in_lava) = true;
    contact.current = contact.current + flow_at(view, block);
  }
  if (behaviour_of(block.state).entity_inside != nullptr) {
    contact.acting.push_back(block);
  }
}

}  // namespace

Contact contact_of(const View& view, const Box& box) {
  const Box inner = box.grown({-contact_slack_blocks, -contact_slack_blocks, -contact_slack_blocks});
  const BlockPos low = block_at(inner.min);
  const BlockPos high = block_at(inner.max);
  Contact contact;
  for (BlockPos at = low; at.x <= high.x; ++at.x) {
    for (at.z = low.z; at.z <= high.z; ++at.z) {
      const Column* column = view.column(at.chunk());
      for (at.y = low.y; column != nullptr && at.y <= high.y; ++at.y) {
        if (const BlockState state = column->block(at); state != BlockState::air) {
          note_block(view, inner, {at, state}, contact);
        }
      }
    }
  }
  if (const double length = std::sqrt(contact.current.length_squared()); length > 0) {
    const double lava = is_nether(view) ? nether_lava_push : lava_push;
    contact.current = contact.current * ((contact.in_water ? water_push : lava) / length);
  }
  return contact;
}

PlacedBlock block_underfoot(const View& view, EntityId entity) {
  const Vec3 feet = view.get<Body>(entity).position;
  const PlacedBlock middle = placed_at(view, block_at(feet - Vec3{0, underfoot_blocks, 0}));
  if (!data::is_air(middle.state)) {
    return middle;
  }
  const Box box = collision_box(view.get<Identity>(entity).kind, feet);
  for (const double x : {box.min.x, box.max.x}) {
    for (const double z : {box.min.z, box.max.z}) {
      if (const PlacedBlock corner = placed_at(view, {floor_to_int(x), middle.at.y, floor_to_int(z)});
          data::has_collision(corner.state)) {
        return corner;
      }
    }
  }
  return middle;
}

bool has_eyes_in_water(const View& view, EntityId entity) {
  const Vec3 eye = eye_position(view, entity);
  return data::is_water(state_at(view, block_at(eye))) && depth_in_fluid(view, eye) > 0;
}

}  // namespace orrery
