#pragma once

#include "worlds/data/ids.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery {

/// How a player places a block.
struct Aim {
  /// The face of the neighbour that it is put against.
  Face face{};
  /// Where the click hit, from the corner of the new block.
  Vec3 hit;
  Rotation look;
};

/// The block's state with its facing, axis, half, rotation and attachment set as the game's client predicts them.
/// It takes no account of neighbours. Of a block with two halves, it gives the lower half or the foot.
BlockState oriented_state(Block block, const Aim& aim);

}  // namespace orrery
