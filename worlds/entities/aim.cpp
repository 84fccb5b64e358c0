#include "worlds/entities/aim.hpp"

#include <algorithm>

#include "worlds/blocks/ray.hpp"
#include "worlds/decor/hanging.hpp"
#include "worlds/dragon/parts.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/model/session.hpp"
#include "worlds/survival/attributes.hpp"

namespace orrery {
namespace {

/// A client sees a running target some ticks late.
constexpr double entity_reach_margin_blocks = 1.5;
/// The points that are aimed at lie this far inside the target, clear of the blocks that it touches.
constexpr double aim_inset_blocks = 0.01;
/// A dragon is fast, and each client bends it a little differently.
constexpr Vec3 part_margin{1.5, 1.5, 1.5};

Vec3 nearest_point(const Box& box, Vec3 to) {
  return {std::min(std::max(to.x, box.min.x), box.max.x), std::min(std::max(to.y, box.min.y), box.max.y),
          std::min(std::max(to.z, box.min.z), box.max.z)};
}

bool is_in_sight(const View& view, Vec3 eye, const Box& box) {
  const auto is_clear = [&](Vec3 point) { return !cast_ray(view, eye, point); };
  bool seen = is_clear(nearest_point(box, eye)) || is_clear((box.min + box.max) * 0.5);
  for (unsigned corner = 0; corner < 8 && !seen; ++corner) {
    seen = is_clear({(corner & 1U) != 0 ? box.max.x : box.min.x, (corner & 2U) != 0 ? box.max.y : box.min.y,
                     (corner & 4U) != 0 ? box.max.z : box.min.z});
  }
  return seen;
}

}  // namespace

EntityId aimed_entity(const View& view, EntityId player, std::int32_t shown_id) {
  const Vec3 eye = eye_position(view, player);
  const double reach = attribute_of(view, player, attributes::entity_interaction_range) + entity_reach_margin_blocks;
  for (const EntityId other : view.entities_in(Box{eye, eye}.grown(Vec3{reach, reach, reach} + hanging_extent))) {
    const auto* session = view.find<Session>(other);
    const auto part = part_shown_as(view, other, shown_id);
    if (part || (other != player && (session != nullptr ? session->wire_id : wire_id_of(other)) == shown_id)) {
      const Box box = part ? parts_of(view, other)[*part].grown(part_margin)
                           : occupied_box(view, other).grown({-aim_inset_blocks, -aim_inset_blocks, -aim_inset_blocks});
      const bool reached = (nearest_point(box, eye) - eye).length_squared() < reach * reach;
      return reached && is_in_sight(view, eye, box) ? other : EntityId::none;
    }
  }
  return EntityId::none;
}

}  // namespace orrery
