#pragma once

#include <optional>

#include "worlds/store/view.hpp"

namespace orrery {

/// What a comparator reads from a frame in that block which faces away from it: 0 if empty, else 1 to 8.
std::optional<int> frame_gauge(const View& view, BlockPos at, Face facing);

}  // namespace orrery
