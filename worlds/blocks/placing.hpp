#pragma once

#include "worlds/model/geometry.hpp"
#include "worlds/model/ids.hpp"
#include "worlds/model/item_stack.hpp"

namespace orrery {

/// How a block is being placed.
struct Placing {
  /// None for a dispenser.
  EntityId player{};
  ItemStack stack;
  /// Where the block goes.
  BlockPos at;
  /// The face that was clicked.
  Face face{};
  /// Where the click was, from the corner of `at`.
  Vec3 hit;
  Rotation look;
  bool sneaking = false;
  /// The clicked block itself gives way, rather than the one beside it.
  bool in_place = false;
};

}  // namespace orrery
