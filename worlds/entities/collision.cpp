#include "worlds/entities/collision.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/model/column.hpp"
#include "worlds/redstone/pistons/moving.hpp"

namespace orrery {
namespace {

/// Overlaps and gaps smaller than this are rounding.
constexpr double slack_blocks = 1e-7;
/// How far fences and walls reach into the block above them.
constexpr double overhang_blocks = 0.5;

constexpr Box whole_block{{0, 0, 0}, {1, 1, 1}};

Box without_slack(const Box& box) {
  return box.grown({-slack_blocks, -slack_blocks, -slack_blocks});
}

bool may_collide(BlockState state) {
  return data::has_collision(state) || data::block_of(state) == blocks::moving_piston;
}

/// A moving piston is as solid as what it carries, wherever that has got to.
std::pair<BlockState, Vec3> solid_part(const View& view, PlacedBlock block) {
  const auto moving =
      data::block_of(block.state) == blocks::moving_piston ? moving_block_at(view, block.at) : std::nullopt;
  return moving ? std::pair(moving->carried, moving_offset(block, *moving)) : std::pair(block.state, Vec3{});
}

}  // namespace

template <class Visit>
void Collider::for_each_obstacle(const Box& region, bool unloaded_too, Visit visit) const {
  const BlockPos low = block_at(region.min - Vec3{0, overhang_blocks, 0});
  const BlockPos high = block_at(region.max);
  const auto offer = [&](const Box& shape, BlockPos at) {
    if (const Box obstacle = shape.moved(at.corner()); obstacle.intersects(region)) {
      visit(obstacle);
    }
  };

  ChunkPos chunk = low.chunk();
  const Column* column = view_->column(chunk);
  for (BlockPos at = low; at.x <= high.x; ++at.x) {
    for (at.z = low.z; at.z <= high.z; ++at.z) {
      if (at.chunk() != chunk) {
        chunk = at.chunk();
        column = view_->column(chunk);
      }
      for (at.y = low.y; at.y <= high.y; ++at.y) {
        if (column == nullptr) {
          if (unloaded_too) {
            offer(whole_block, at);
          }
        } else if (const BlockState state = column->block(at);
                   may_collide(state) && (passable_ == nullptr || !passable_(state))) {
          const auto [solid, offset] = solid_part(*view_, {at, state});
          for (const Box& shape : data::collision_boxes(solid)) {
            offer(shape.moved(offset), at);
          }
        }
      }
    }
  }
}

bool Collider::inside_blocks(const Box& box) const {
  bool inside = false;
  for_each_obstacle(without_slack(box), false, [&](const Box& /*obstacle*/) { inside = true; });
  return inside;
}

bool Collider::is_free(const Box& box) const {
  bool free = true;
  for_each_obstacle(without_slack(box), true, [&](const Box& /*obstacle*/) { free = false; });
  return free;
}

double Collider::sweep(Box& box, Axis axis, double distance) const {
  if (distance == 0) {
    return 0;
  }
  const bool forward = distance > 0;
  const double front = forward ? box.max.*axis : box.min.*axis;
  Box path = without_slack(box);
  path.min.*axis = front + std::min(distance, -slack_blocks);
  path.max.*axis = front + std::max(distance, slack_blocks);

  double room = std::abs(distance);
  for_each_obstacle(path, true, [&](const Box& obstacle) {
    const double gap = forward ? obstacle.min.*axis - front : front - obstacle.max.*axis;
    if (gap > -slack_blocks) {
      room = std::min(room, gap < slack_blocks ? 0 : gap);
    }
  });
  const double moved = room == 0 ? 0 : std::copysign(room, distance);
  box.min.*axis += moved;
  box.max.*axis += moved;
  return moved;
}

}  // namespace orrery
