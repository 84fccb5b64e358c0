#pragma once

#include <optional>

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/view.hpp"

namespace orrery {

struct BoxHit {
  /// How far along the line, from 0 to 1.
  double share = 0;
  /// The face through which it enters.
  Face face{};
};

/// Where the line from `from` along `travel` enters the box. A line that starts inside hits at once.
std::optional<BoxHit> hit_box(const Box& box, Vec3 from, Vec3 travel);

struct RayHit {
  PlacedBlock block;
  Face face{};
  Vec3 point;
};

enum class RayStops : std::uint8_t { solids, sources_too, fluids_too };

/// The first collision shape, or fluid, between two points. Its cost grows with their distance, so bound that.
/// A chunk that is not loaded is empty.
std::optional<RayHit> cast_ray(const View& view, Vec3 from, Vec3 to, RayStops stops = RayStops::solids);

/// What the player looks at, within their reach.
std::optional<RayHit> looked_at(const View& view, EntityId player, RayStops stops);

}  // namespace orrery
