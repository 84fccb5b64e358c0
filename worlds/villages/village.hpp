#pragma once

#include <optional>

#include "worlds/store/view.hpp"

namespace orrery {

/// The middle of the village that `at` is in; none if it is in no village.
std::optional<BlockPos> village_around(const View& view, Vec3 at);

}  // namespace orrery
