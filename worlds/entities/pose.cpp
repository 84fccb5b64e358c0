#include "worlds/entities/pose.hpp"

#include <algorithm>

#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/model/player.hpp"

namespace orrery {
namespace {

constexpr double sneaking_eye_height_blocks = 1.27;
constexpr double reach_blocks = 4.5;
constexpr double creative_reach_blocks = 5;

bool is_crouched(const View& view, EntityId entity) {
  const auto* stance = view.find<Stance>(entity);
  return stance != nullptr && stance->sneaking && !view.get<Abilities>(entity).flying;
}

}  // namespace

Box occupied_box(const View& view, EntityId entity) {
  Box box = collision_box(view.get<Identity>(entity).kind, view.get<Body>(entity).position);
  if (is_crouched(view, entity)) {
    box.max.y = box.min.y + sneaking_height_blocks;
  }
  return box;
}

Vec3 eye_position(const View& view, EntityId player) {
  const double height = is_crouched(view, player) ? sneaking_eye_height_blocks : data::eye_height(entity_kinds::player);
  return view.get<Body>(player).position + Vec3{0, height, 0};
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
