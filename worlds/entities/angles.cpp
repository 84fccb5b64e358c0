#include "worlds/entities/angles.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace orrery {
namespace {

double sine(double degrees) {
  double folded = wrap_degrees(degrees);
  if (std::abs(folded) > 90) {
    folded = std::copysign(180.0, folded) - folded;
  }
  const double radians = folded * (std::numbers::pi / 180);
  // Taylor's series up to the eleventh power, from the inside out.
  double sum = 1;
  for (int power = 11; power > 1; power -= 2) {
    sum = 1 - sum * radians * radians / (power * (power - 1));
  }
  return sum * radians;
}

double cosine(double degrees) {
  return sine(degrees + 90);
}

/// In degrees, from -180 to 180.
double arc_tangent(double rise, double run) {
  const double length = std::sqrt(rise * rise + run * run);
  if (length + run <= 0) {
    return run < 0 ? 180 : 0;
  }
  // The tangent of half the angle is halved twice more, which leaves so little that the series is short.
  double tangent = rise / (length + run);
  for (int halving = 0; halving < 2; ++halving) {
    tangent /= 1 + std::sqrt(1 + tangent * tangent);
  }
  double sum = 0;
  for (int power = 13; power > 0; power -= 2) {
    sum = 1.0 / power - tangent * tangent * sum;
  }
  return 8 * tangent * sum * (180 / std::numbers::pi);
}

}  // namespace

double wrap_degrees(double degrees) {
  const double turn = std::fmod(degrees, 360.0);
  if (turn >= 180) {
    return turn - 360;
  }
  return turn < -180 ? turn + 360 : turn;
}

Vec3 direction_of(Rotation rotation) {
  const double level = cosine(rotation.pitch);
  return {-sine(rotation.yaw) * level, -sine(rotation.pitch), cosine(rotation.yaw) * level};
}

Face heading_of(Rotation rotation) {
  constexpr std::array by_quarter_turn{Face::south, Face::west, Face::north, Face::east};
  return by_quarter_turn[floor_to_int(wrap_degrees(rotation.yaw) / 90 + 0.5) & 3];
}

Face nearest_face_of(Rotation rotation) {
  const Vec3 sight = direction_of(rotation);
  if (std::abs(sight.y) > std::max(std::abs(sight.x), std::abs(sight.z))) {
    return sight.y > 0 ? Face::up : Face::down;
  }
  return heading_of(rotation);
}

Rotation rotation_along(Vec3 line) {
  return {static_cast<float>(arc_tangent(-line.x, line.z)),
          static_cast<float>(arc_tangent(-line.y, std::sqrt(line.x * line.x + line.z * line.z)))};
}

}  // namespace orrery
