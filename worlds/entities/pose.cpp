#include "worlds/entities/pose.hpp"

#include <algorithm>

#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/decor/hanging.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/model/player.hpp"

namespace orrery {
namespace {

// By Pose, in blocks.
constexpr std::array<double, 3> pose_heights{1.8F, 1.5, 0.6};
constexpr std::array<double, 3> pose_eye_heights{1.62F, 1.27, 0.4};

constexpr double reach_blocks = 4.5;
constexpr double creative_reach_blocks = 5;

}  // namespace

Pose pose_of(const View& view, EntityId entity) {
  const auto* stance = view.find<Stance>(entity);
  return stance != nullptr ? stance->pose(stance->sneaking && view.get<Abilities>(entity).flying) : Pose::standing;
}

Box player_box(Vec3 position, Pose pose) {
  Box box = collision_box(entity_kinds::player, position);
  box.max.y = position.y + pose_heights.at(static_cast<std::size_t>(pose));
  return box;
}

Box occupied_box(const View& view, EntityId entity) {
  const EntityKind kind = view.get<Identity>(entity).kind;
  if (is_hanging_kind(kind)) {
    return hanging_box(view, entity);
  }
  const Vec3 position = view.get<Body>(entity).position;
  return kind == entity_kinds::player ? player_box(position, pose_of(view, entity))
                                      : collision_box(kind, position, view.scale_of(entity));
}

Vec3 eye_position(const View& view, EntityId entity) {
  const EntityKind kind = view.get<Identity>(entity).kind;
  const double height = kind == entity_kinds::player
                            ? pose_eye_heights.at(static_cast<std::size_t>(pose_of(view, entity)))
                            : data::eye_height(kind) * view.scale_of(entity);
  return view.get<Body>(entity).position + Vec3{0, height, 0};
}

double reach_of(const View& view, EntityId player) {
  return view.get<Abilities>(player).mode == GameMode::creative ? creative_reach_blocks : reach_blocks;
}

bool within_reach(const View& view, EntityId player, BlockPos at, double margin_blocks) {
  const double reach = reach_of(view, player) + margin_blocks;
  const Vec3 eye = eye_position(view, player) - at.corner();
  const Vec3 nearest{std::clamp(eye.x, 0.0, 1.0), std::clamp(eye.y, 0.0, 1.0), std::clamp(eye.z, 0.0, 1.0)};
  return (eye - nearest).length_squared() < reach * reach;
}

}  // namespace orrery
