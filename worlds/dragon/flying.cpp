#include <algorithm>
#include <cmath>

#include "worlds/dragon/arena.hpp"
#include "worlds/dragon/parts.hpp"
#include "worlds/dragon/wyrm.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/store/tickets.hpp"

// The game's own arithmetic, which gives the dragon its wide, banking curves.
namespace orrery {
namespace {

constexpr double dragon_thrust = 0.06;
constexpr double dragon_lift = 0.01;
constexpr double dragon_vertical_drag = 0.91;
constexpr double speed_in_wall = 0.8;
constexpr double sharpest_turn_degrees = 50;
constexpr double turn_kept = 0.8;
constexpr double turn_gained = 0.1;
/// However hard it is struck, so that it never outruns what is loaded.
constexpr double max_dragon_speed = 4;

double dot_of(Vec3 first, Vec3 second) {
  return first.x * second.x + first.y * second.y + first.z * second.z;
}

Vec3 unit_or_zero(Vec3 line) {
  const double length = std::sqrt(line.length_squared());
  return length > 1e-5 ? line * (1 / length) : Vec3{};
}

double level_length(Vec3 line) {
  return std::sqrt(line.x * line.x + line.z * line.z);
}

/// The steepest slope that it heeds.
double steepness_of(DragonPhase phase) {
  if (phase == DragonPhase::charging || phase == DragonPhase::dying) {
    return 3;
  }
  return phase == DragonPhase::landing ? 1.5 : 0.6;
}

void move_dragon(Wyrm& wyrm) {
  Body& body = wyrm.body;
  if (body.velocity.length_squared() > max_dragon_speed * max_dragon_speed) {
    body.velocity = unit_or_zero(body.velocity) * max_dragon_speed;
  }
  const Vec3 next = kept_within_limits(body.position + body.velocity * (wyrm.state.in_wall ? speed_in_wall : 1));
  if (wyrm.tx.ticking(chunk_at(next))) {
    body.position = next;
  } else if (fight_of(wyrm.tx, wyrm.id) != nullptr) {
    require_chunk(wyrm.tx, chunk_at(next));
  }
}

}  // namespace

double degrees_off(const Wyrm& wyrm, Vec3 line) {
  return level_length(line) > 1e-5 ? wrap_degrees(rotation_along(line).yaw + 180.0 - wyrm.body.rotation.yaw) : 0;
}

void turn_towards(Wyrm& wyrm, Vec3 line, double agility) {
  const double wanted = std::clamp(degrees_off(wyrm, line), -sharpest_turn_degrees, sharpest_turn_degrees);
  wyrm.state.turn_degrees = wyrm.state.turn_degrees * turn_kept + wanted * agility * turn_gained;
  wyrm.body.rotation.yaw = static_cast<float>(wrap_degrees(wyrm.body.rotation.yaw + wyrm.state.turn_degrees));
}

void fly_to_goal(Wyrm& wyrm) {
  Body& body = wyrm.body;
  if (!wyrm.state.goal) {
    body.velocity = is_sitting(wyrm.state.phase) ? Vec3{} : body.velocity;
    return;
  }
  const Vec3 line = *wyrm.state.goal - body.position;
  const double steepness = steepness_of(wyrm.state.phase);
  body.velocity.y += std::clamp(line.y / std::max(level_length(line), 1e-5), -steepness, steepness) * dragon_lift;
  const Vec3 facing = unit_or_zero(dragon_heading(body.rotation.yaw) + Vec3{0, body.velocity.y, 0});

  const double pace = level_length(body.velocity) + 1;
  turn_towards(wyrm, line, wyrm.state.phase == DragonPhase::landing ? 1 : 0.7 / (pace * pace));

  // Close to its goal, it beats its wings only as far as it faces that.
  const double aligned = std::max((dot_of(facing, unit_or_zero(line)) + 0.5) / 1.5, 0.0);
  const double closeness = 2 / (line.length_squared() + 1);
  body.velocity =
      body.velocity + dragon_heading(body.rotation.yaw) * (dragon_thrust * (aligned * closeness + 1 - closeness));
  move_dragon(wyrm);

  const double drag = 0.8 + 0.15 * (dot_of(unit_or_zero(body.velocity), facing) + 1) / 2;
  body.velocity = {body.velocity.x * drag, body.velocity.y * dragon_vertical_drag, body.velocity.z * drag};
}

}  // namespace orrery
