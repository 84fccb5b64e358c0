#include "worlds/fluids/passage.hpp"

#include <algorithm>

#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/entities/collision.hpp"

namespace orrery {
namespace {

/// Whether one of the state's boxes touches this point of its face.
bool covers_point(BlockState state, Face face, Vec3 point) {
  constexpr double skin = 1e-4;
  constexpr std::array<Axis, 3> axes{&Vec3::y, &Vec3::z, &Vec3::x};
  point.*axes[static_cast<std::size_t>(face) / 2] = static_cast<int>(face) % 2 == 0 ? skin : 1 - skin;
  return std::ranges::any_of(data::collision_boxes(state),
                             [&](const Box& box) { return box.intersects({point, point}); });
}

/// Faces that seal only together are those of slabs and stairs, so their quarters and corners tell.
bool seal_together(BlockState from, BlockState to, Face direction) {
  constexpr std::array samples{0.01, 0.45, 0.55, 0.99};
  for (const double u : samples) {
    for (const double v : samples) {
      const Vec3 point = is_vertical(direction) ? Vec3{u, 0, v} : Vec3{u, v, u};
      if (!covers_point(from, direction, point) && !covers_point(to, opposite(direction), point)) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace

bool can_soak(BlockState state) {
  const bool double_slab = data::word(state, Property::type) == Word::double_value;
  return data::has(state, Property::waterlogged) && !data::is_water(state) && !double_slab &&
         !is(state, blocks::barrier);
}

bool gives_way_to_fluid(BlockState state) {
  static const data::Tag doors = block_tag("doors");
  static const data::Tag portals = block_tag("portals");
  if (data::is_air(state) || is(state, blocks::water) || is(state, blocks::lava)) {
    return true;
  }
  return !data::blocks_motion(state) && !data::is_water(state) && !data::has(state, Property::waterlogged) &&
         !is(state, doors) && !is(state, portals) && !is(state, blocks::sugar_cane) &&
         !is(state, blocks::structure_void);
}

bool lets_fluid_pass(BlockState from, BlockState to, Face direction) {
  if (data::is_full_cube(from) || data::is_full_cube(to)) {
    return false;
  }
  return (!data::has_collision(from) && !data::has_collision(to)) || !seal_together(from, to, direction);
}

void pour_into(Tx& tx, PlacedBlock block, Fluid fluid) {
  if (can_soak(block.state)) {
    const bool has_flame = data::has(block.state, Property::signal_fire) || data::has(block.state, Property::candles);
    const BlockState wet = data::with_flag(block.state, Property::waterlogged, true);
    change_block(tx, block.at, has_flame ? data::with_flag(wet, Property::lit, false) : wet);
    return;
  }
  if (fluid.kind == blocks::water && !data::is_air(block.state) && !data::has_fluid(block.state)) {
    drop_loot(tx, block);
  } else if (fluid.kind == blocks::lava && !data::is_air(block.state) && !data::is_lava(block.state)) {
    show_spectacle(tx, Spectacle::lava_fizzed, block.at);
  }
  change_block(tx, block.at, state_of(fluid));
}

}  // namespace orrery
