#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

struct Gust {
  /// It throws entities to twice this distance.
  float radius_blocks = 0;
  double strength = 1;
};

/// Throws entities, and works the doors, levers and buttons within its radius.
void release_gust(Tx& tx, Vec3 center, const Gust& gust);

}  // namespace orrery
