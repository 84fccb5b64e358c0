#pragma once

#include <vector>

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/view.hpp"

namespace orrery {

/// What an entity's box is in.
struct Contact {
  bool in_water = false;
  bool in_lava = false;
  /// The box reaches into the cube of a block that has a shape, though perhaps not into the shape.
  bool cramped = false;
  /// The push of the currents on something that drifts, in blocks per tick.
  Vec3 current;
  /// The blocks that have an `entity_inside` hook.
  std::vector<PlacedBlock> acting;
};

Contact contact_of(const View& view, const Box& box);

/// The block that bears an entity on the ground: the one under its middle, or else one under a corner.
PlacedBlock block_underfoot(const View& view, EntityId entity);

bool has_eyes_in_water(const View& view, EntityId entity);

}  // namespace orrery
