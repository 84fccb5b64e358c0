#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "worlds/blocks/ray.hpp"
#include "worlds/model/dragon.hpp"
#include "worlds/store/view.hpp"

// Only a dragon's parts can be hit. They follow from how it stands and moves, so they are no state.
namespace orrery {

/// In the order of their ids on the wire.
enum class DragonPart : std::uint8_t { head, neck, body, tail_root, tail_middle, tail_tip, left_wing, right_wing };

/// How far its head and tail may be under or over its own box.
inline constexpr Vec3 part_overhang{0, 3, 0};

struct DragonParts {
  std::array<Box, Dragon::part_count> boxes;

  const Box& operator[](DragonPart part) const { return boxes[static_cast<std::size_t>(part)]; }
};

/// A hovering dragon counts too.
bool is_sitting(DragonPhase phase);

/// The level unit vector along which a dragon with this yaw flies.
Vec3 dragon_heading(double yaw_degrees);

/// The entity must have a `Dragon`.
DragonParts parts_of(const View& view, EntityId dragon);

/// The part of this entity that clients know as `shown_id`; none unless it is a dragon.
std::optional<DragonPart> part_shown_as(const View& view, EntityId entity, std::int32_t shown_id);

/// As `hit_box`, for any entity's box or a dragon's parts, grown by `margin`.
std::optional<BoxHit> hit_entity(const View& view, EntityId entity, Vec3 margin, Vec3 from, Vec3 travel);

/// The middle of a box's floor.
constexpr Vec3 foot_of(const Box& box) {
  return {(box.min.x + box.max.x) / 2, box.min.y, (box.min.z + box.max.z) / 2};
}

}  // namespace orrery
