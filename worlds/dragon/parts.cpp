#include "worlds/dragon/parts.hpp"

#include <algorithm>

#include "worlds/entities/angles.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/session.hpp"

namespace orrery {
namespace {

/// Clients bend the dragon by where it was some ticks ago. Its speeds stand in for that here.
constexpr double neck_lag_ticks = 5;
constexpr double tail_lag_ticks = 7;
constexpr double tilt_degrees_per_block = 10;
constexpr double max_climb_speed = 1;
constexpr double head_blocks = 6.5;
constexpr double neck_blocks = 5.5;
constexpr double wing_blocks = 4.5;
constexpr double haunch_blocks = 1.5;

Box part_box(Vec3 foot, double width, double height) {
  return {foot - Vec3{width / 2, 0, width / 2}, foot + Vec3{width / 2, height, width / 2}};
}

}  // namespace

bool is_sitting(DragonPhase phase) {
  using enum DragonPhase;
  return phase == flaming || phase == scanning || phase == roaring || phase == hovering;
}

Vec3 dragon_heading(double yaw_degrees) {
  return direction_of({.yaw = static_cast<float>(wrap_degrees(yaw_degrees))}) * -1;
}

DragonParts parts_of(const View& view, EntityId dragon) {
  const Body& body = view.get<Body>(dragon);
  const Dragon& state = view.get<Dragon>(dragon);
  const double climb = std::clamp(body.velocity.y, -max_climb_speed, max_climb_speed);
  const Vec3 ahead = dragon_heading(body.rotation.yaw);
  const Vec3 aside{-ahead.z, 0, ahead.x};
  const Vec3 tilt = direction_of({.pitch = static_cast<float>(-climb * neck_lag_ticks * tilt_degrees_per_block)});
  const auto tilted = [&](Vec3 level, double length) { return (level * tilt.z + Vec3{0, tilt.y, 0}) * length; };

  const Vec3 at = body.position;
  const Vec3 shoulders = at + Vec3{0, is_sitting(state.phase) ? -1 : -climb * neck_lag_ticks, 0};
  const auto tail = [&](int joint) {
    const double lag_ticks = tail_lag_ticks + 2 * joint;
    const Vec3 line = dragon_heading(body.rotation.yaw - state.turn_degrees * lag_ticks);
    const Vec3 root = at + Vec3{0, haunch_blocks - climb * lag_ticks, 0} - tilted(ahead, haunch_blocks);
    return part_box(root - tilted(line, 2.0 * (joint + 1)), 2, 2);
  };
  return {{part_box(shoulders + tilted(ahead, head_blocks), 1, 1),
           part_box(shoulders + tilted(ahead, neck_blocks), 3, 3), part_box(at + ahead * 0.5, 5, 3), tail(0), tail(1),
           tail(2), part_box(at + aside * wing_blocks + Vec3{0, 2, 0}, 4, 2),
           part_box(at - aside * wing_blocks + Vec3{0, 2, 0}, 4, 2)}};
}

std::optional<DragonPart> part_shown_as(const View& view, EntityId entity, std::int32_t shown_id) {
  const std::int64_t index = std::int64_t{shown_id} - wire_id_of(entity) - 1;
  if (index < 0 || index >= Dragon::part_count || view.find<Dragon>(entity) == nullptr) {
    return std::nullopt;
  }
  return static_cast<DragonPart>(index);
}

std::optional<BoxHit> hit_entity(const View& view, EntityId entity, Vec3 margin, Vec3 from, Vec3 travel) {
  if (view.find<Dragon>(entity) == nullptr) {
    return hit_box(occupied_box(view, entity).grown(margin), from, travel);
  }
  std::optional<BoxHit> first;
  for (const Box& part : parts_of(view, entity).boxes) {
    if (const auto hit = hit_box(part.grown(margin), from, travel); hit && (!first || hit->share < first->share)) {
      first = hit;
    }
  }
  return first;
}

}  // namespace orrery
