#include "worlds/input/walls.hpp"

#include <algorithm>
#include <array>

#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/pose.hpp"

namespace orrery {
namespace {

constexpr double step_height_blocks = 0.6;
constexpr double horse_step_height_blocks = 1;
/// Clients differ in how they round the player's size, so the box that is checked is this much smaller all round.
constexpr double tolerance_blocks = 1.0 / 32;

/// Their shapes depend on where they stand, or on who touches them and how.
bool has_uncertain_shape(BlockState state) {
  const Block block = data::block_of(state);
  return block == blocks::bamboo || block == blocks::pointed_dripstone || block == blocks::scaffolding ||
         block == blocks::powder_snow || block == blocks::moving_piston;
}

Box checked_box(Vec3 at, Pose pose) {
  return player_box(at, pose).grown({-tolerance_blocks, -tolerance_blocks, -tolerance_blocks});
}

Box stretched(const Box& box, Vec3 by) {
  return {box.min + Vec3{std::min(by.x, 0.0), std::min(by.y, 0.0), std::min(by.z, 0.0)},
          box.max + Vec3{std::max(by.x, 0.0), std::max(by.y, 0.0), std::max(by.z, 0.0)}};
}

/// A swimmer lies flat, and stays so for a moment after leaving the water.
bool is_near_water(const View& view, Vec3 at) {
  const BlockPos feet = block_at(at);
  const auto is_water = [&](BlockPos block) { return data::is_water(view.block(block).value_or(BlockState::air)); };
  return is_water(feet) ||
         std::any_of(all_faces.begin(), all_faces.end(), [&](Face face) { return is_water(feet.beside(face)); });
}

/// A client moves along one axis at a time: up or down by `lift`, sideways twice, then to its final height.
bool is_open_route(const Collider& collider, Box box, Vec3 step, double lift, bool x_first) {
  const auto goes = [&](Axis axis, double distance) { return collider.sweep(box, axis, distance) == distance; };
  const Axis first = x_first ? &Vec3::x : &Vec3::z;
  const Axis second = x_first ? &Vec3::z : &Vec3::x;
  const double lifted = collider.sweep(box, &Vec3::y, lift);
  return goes(first, step.*first) && goes(second, step.*second) && goes(&Vec3::y, step.y - lifted);
}

bool has_open_route(const Collider& collider, const Box& box, Vec3 step, double step_height) {
  return std::ranges::any_of(std::array{step.y, 0.0, step_height}, [&](double lift) {
    return is_open_route(collider, box, step, lift, true) || is_open_route(collider, box, step, lift, false);
  });
}

}  // namespace

bool can_pass(const View& view, Vec3 from, Vec3 to, Pose pose) {
  const Collider collider(view, has_uncertain_shape);
  const Vec3 step = to - from;
  const Box upright = checked_box(from, Pose::crouching);
  if (collider.is_free(stretched(upright, step))) {
    return true;
  }
  const bool lies_flat = pose == Pose::flat || collider.inside_blocks(upright) || is_near_water(view, from);
  const Box box = lies_flat ? checked_box(from, Pose::flat) : upright;
  return has_open_route(collider, box, step, step_height_blocks);
}

bool can_drive(const View& view, const Box& box, Vec3 step) {
  return has_open_route(Collider(view, has_uncertain_shape),
                        box.grown({-tolerance_blocks, -tolerance_blocks, -tolerance_blocks}), step,
                        horse_step_height_blocks);
}

}  // namespace orrery
