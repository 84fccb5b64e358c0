#pragma once

#include "worlds/model/entity.hpp"

namespace orrery::commands {

/// The place that a command's coordinates are relative to.
struct Viewpoint : Placement {
  Viewpoint() = default;
  Viewpoint(const Placement& placement) : Placement(placement) {}

  /// Where `^ ^ ^` and `execute facing` start from.
  Vec3 anchor() const { return position + Vec3{.y = anchored_at_eyes ? eye_height : 0}; }

  bool anchored_at_eyes = false;
  /// Of the entity that the command runs as.
  double eye_height = 0;
};

}  // namespace orrery::commands
