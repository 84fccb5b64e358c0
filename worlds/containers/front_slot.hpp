#pragma once

#include <algorithm>
#include <optional>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/data/properties.hpp"

namespace orrery {

/// The slot that a click hits, on a block that shows rows of three on its front. None for any other face.
inline std::optional<int> front_slot(BlockState state, const Touch& touch, int rows) {
  constexpr int columns = 3;
  if (touch.face != data::facing(state)) {
    return std::nullopt;
  }
  const Vec3 right = BlockPos{}.beside(anticlockwise(touch.face)).corner();
  const double across = 0.5 + (touch.cursor.x - 0.5) * right.x + (touch.cursor.z - 0.5) * right.z;
  const auto part = [](double share, int parts) { return std::clamp(floor_to_int(share * parts), 0, parts - 1); };
  return part(1 - touch.cursor.y, rows) * columns + part(across, columns);
}

}  // namespace orrery
