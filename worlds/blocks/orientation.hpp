#pragma once

#include <array>
#include <vector>

#include "worlds/blocks/placing.hpp"

namespace orrery {

/// The six directions, by how near they are to the line of sight. That to the clicked block comes first.
std::array<Face, 6> nearest_directions(const Placing& placing);

/// The states that the placed item may take, the best first, with facing, axis, half, rotation and attachment as the
/// game's client predicts them. They take no account of neighbours. Of two halves, they are the lower or the foot.
std::vector<BlockState> usual_states(const Placing& placing);

}  // namespace orrery
