#include "net/load/conduct/legs.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace orrery::net::load {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;
constexpr double vertical_blocks_per_tick = 0.5;
constexpr double high_step_blocks = 0.5;
constexpr int highest_climb_blocks = 1;
constexpr int deepest_drop_blocks = 3;
constexpr int ticks_of_a_detour = 8;
constexpr int ticks_of_high_steps = 20;
/// A wanderer always turns a little, as a person does, and changes its mind about every two seconds.
constexpr double least_turn_radians = 0.02;
constexpr double most_turn_radians = 0.08;
constexpr int mean_ticks_per_turn = 40;
constexpr double homing_turn_radians = 0.3;
constexpr double sparring_distance_blocks = 2;

double bearing(Vec3 way) {
  return std::atan2(way.z, way.x);
}

double level_distance(Vec3 way) {
  return std::hypot(way.x, way.z);
}

}  // namespace

void Legs::roam(Avatar& avatar, Vec3 home) {
  const Vec3 way_home = home - avatar.position();
  if (walk_.radius_blocks && detour_ticks_ == 0) {
    if (turn_radians_ == 0 || random_.below(mean_ticks_per_turn) == 0) {
      const double size = std::lerp(least_turn_radians, most_turn_radians, random_.fraction());
      turn_radians_ = random_.below(2) == 0 ? size : -size;
    }
    const double to_home = std::remainder(bearing(way_home) - heading_radians_, full_turn);
    const bool has_strayed = level_distance(way_home) > *walk_.radius_blocks;
    heading_radians_ += has_strayed ? std::clamp(to_home, -homing_turn_radians, homing_turn_radians) : turn_radians_;
  }
  step(avatar);
}

void Legs::close_in(Avatar& avatar, Vec3 goal) {
  const Vec3 way = goal - avatar.position();
  if (detour_ticks_ == 0) {
    heading_radians_ = bearing(way) + (level_distance(way) < sparring_distance_blocks ? full_turn / 4 : 0);
  }
  step(avatar);
}

void Legs::turn_anywhere() {
  heading_radians_ = random_.fraction() * full_turn;
  detour_ticks_ = ticks_of_a_detour;
}

void Legs::step(Avatar& avatar) {
  detour_ticks_ = std::max(detour_ticks_ - 1, 0);
  high_ticks_ = std::max(high_ticks_ - 1, 0);
  if (std::exchange(corrections_seen_, avatar.corrections()) != avatar.corrections()) {
    if (high_ticks_ > 0) {
      turn_anywhere();
    }
    high_ticks_ = ticks_of_high_steps;
  }
  const Vec3 from = avatar.position();
  const double stride = walk_.blocks_per_second / ticks_per_second;
  const Vec3 to = from + Vec3{std::cos(heading_radians_), 0, std::sin(heading_radians_)} * stride;
  const auto here = avatar.ground().height_under(from);
  const auto there = avatar.ground().height_under(to);
  if (!here || !there) {
    return;
  }
  const auto yaw = static_cast<float>(std::remainder(heading_radians_ * 360 / full_turn - 90, 360));
  const bool is_edge = *there == no_ground && *here != no_ground;
  if (!is_edge && (*here == no_ground || *here >= from.y + 1)) {
    return avatar.step(to, yaw, true);
  }
  const bool is_steep = *there - *here > highest_climb_blocks || *here - *there > deepest_drop_blocks;
  if (is_edge || (is_steep && walk_.radius_blocks)) {
    return turn_anywhere();
  }
  const double floor = *there + (high_ticks_ > 0 ? high_step_blocks : 0);
  if (floor > from.y) {
    return avatar.step({from.x, std::min(floor, from.y + vertical_blocks_per_tick), from.z}, yaw, false);
  }
  // Always "on the ground", so that no way down counts as a fall.
  avatar.step({to.x, std::max(floor, from.y - vertical_blocks_per_tick), to.z}, yaw, true);
}

}  // namespace orrery::net::load
