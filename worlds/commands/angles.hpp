#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "worlds/model/geometry.hpp"

namespace orrery {

inline constexpr double radians_per_degree = std::numbers::pi / 180;

/// Into [-180, 180).
inline float wrap_degrees(double degrees) {
  const auto wrapped = static_cast<float>(std::remainder(degrees, 360));
  return wrapped < 180 ? wrapped : -180;
}

/// Takes any finite angles.
inline Rotation make_rotation(double yaw, double pitch) {
  return {wrap_degrees(yaw), std::clamp(wrap_degrees(pitch), -90.0F, 90.0F)};
}

}  // namespace orrery
