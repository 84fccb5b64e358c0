#pragma once

#include "worlds/model/geometry.hpp"

// Plain arithmetic, because the C library's sine may differ in its last bit between machines, and digests with it.
namespace orrery {

/// The same angle, in [-180, 180).
double wrap_degrees(double degrees);

/// The unit vector along a line of sight, right to about seven digits.
Vec3 direction_of(Rotation rotation);

/// The way back, right to a thousandth of a degree. The line must not be zero.
Rotation rotation_along(Vec3 line);

/// North, south, west or east: whichever is nearest to the yaw.
Face heading_of(Rotation rotation);

/// Like `heading_of`, but up or down if that is nearer to the line of sight.
Face nearest_face_of(Rotation rotation);

}  // namespace orrery
