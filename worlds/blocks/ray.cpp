#include "worlds/blocks/ray.hpp"

#include <cmath>
#include <limits>

#include "worlds/blocks/queries.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/fluids/fluid.hpp"
#include "worlds/model/entity.hpp"

namespace orrery {
namespace {

/// In the order of Face's pairs.
constexpr std::array<Axis, 3> ray_axes{&Vec3::y, &Vec3::z, &Vec3::x};

Face face_along(std::size_t axis, bool positive) {
  return static_cast<Face>(axis * 2 + (positive ? 1 : 0));
}

std::optional<BoxHit> hit_block(const View& view, PlacedBlock block, Vec3 from, Vec3 travel, RayStops stops) {
  std::optional<BoxHit> nearest;
  const auto consider = [&](const Box& box) {
    if (const auto hit = hit_box(box, from, travel); hit && (!nearest || hit->share < nearest->share)) {
      nearest = hit;
    }
  };
  for (const Box& box : data::collision_boxes(block.state)) {
    consider(box.moved(data::collision_origin(block.state, block.at)));
  }
  const Fluid fluid = stops != RayStops::solids ? fluid_of(block.state) : Fluid{};
  if (fluid.is_source() || (stops == RayStops::fluids_too && !fluid.empty())) {
    consider(Box{{}, {1, fluid_height(view, block), 1}}.moved(block.at.corner()));
  }
  return nearest;
}

}  // namespace

std::optional<BoxHit> hit_box(const Box& box, Vec3 from, Vec3 travel) {
  BoxHit entry{.share = -std::numeric_limits<double>::infinity(), .face = Face::up};
  double exit = 1;
  for (std::size_t index = 0; index < ray_axes.size(); ++index) {
    const Axis axis = ray_axes[index];
    if (travel.*axis == 0) {
      if (from.*axis < box.min.*axis || from.*axis >= box.max.*axis) {
        return std::nullopt;
      }
      continue;
    }
    const bool rising = travel.*axis > 0;
    const double near = ((rising ? box.min : box.max).*axis - from.*axis) / travel.*axis;
    exit = std::min(exit, ((rising ? box.max : box.min).*axis - from.*axis) / travel.*axis);
    if (near > entry.share) {
      entry = {near, face_along(index, !rising)};
    }
  }
  entry.share = std::max(entry.share, 0.0);
  return entry.share <= exit && exit > 0 ? std::optional(entry) : std::nullopt;
}

std::optional<RayHit> cast_ray(const View& view, Vec3 from, Vec3 to, RayStops stops) {
  const Vec3 travel = to - from;
  for (BlockPos at = block_at(from);;) {
    const PlacedBlock block = placed_at(view, at);
    if (const auto hit = data::is_air(block.state) ? std::nullopt : hit_block(view, block, from, travel, stops)) {
      return RayHit{block, hit->face, from + travel * hit->share};
    }
    BoxHit way_out{.share = 2};
    for (std::size_t index = 0; index < ray_axes.size(); ++index) {
      const Axis axis = ray_axes[index];
      const bool rising = travel.*axis > 0;
      const double share = travel.*axis == 0 ? 2 : (at.corner().*axis + (rising ? 1 : 0) - from.*axis) / travel.*axis;
      if (share < way_out.share) {
        way_out = {share, face_along(index, rising)};
      }
    }
    if (way_out.share > 1) {
      return std::nullopt;
    }
    at = at.beside(way_out.face);
  }
}

std::optional<RayHit> looked_at(const View& view, EntityId player, RayStops stops) {
  const Vec3 eye = eye_position(view, player);
  return cast_ray(view, eye, eye + direction_of(view.get<Body>(player).rotation) * reach_of(view, player), stops);
}

}  // namespace orrery
