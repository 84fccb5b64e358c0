#include "worlds/entities/stroll.hpp"

#include <cmath>

#include "worlds/data/blocks.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/model/column.hpp"

namespace orrery {
namespace {

constexpr int mean_idle_ticks = 120;
constexpr int patience_ticks = 200;
constexpr int min_distance_blocks = 2;
constexpr int max_distance_blocks = 10;
constexpr double near_enough_blocks = 0.5;
constexpr double look_ahead_blocks = 0.75;
constexpr int max_drop_blocks = 3;
/// Above a block, and below a fence.
constexpr double jump_clearance_blocks = 1.125;

void maybe_set_out(Tx& tx, EntityId mob) {
  Random random = tx.random("stroll", static_cast<std::uint64_t>(mob));
  if (random.below(mean_idle_ticks) != 0) {
    return;
  }
  Body body = tx.get<Body>(mob);
  body.rotation = {.yaw = static_cast<float>(random.between(-180, 179))};
  const Vec3 way = direction_of(body.rotation) * random.between(min_distance_blocks, max_distance_blocks);
  tx.set(mob, body);
  tx.set(mob, Stroll{.target = body.position + way, .give_up_tick = tx.tick() + patience_ticks});
}

/// A mob keeps out of fluids, unless it is in one already, and away from long falls.
bool is_safe_ahead(const View& view, Vec3 position, Vec3 heading) {
  BlockPos at = block_at(position + heading * look_ahead_blocks);
  const Column* column = view.column(at.chunk());
  if (column == nullptr) {
    return false;
  }
  for (const int lowest = at.y - max_drop_blocks - 1; at.y >= lowest; --at.y) {
    const BlockState state = column->block(at);
    if (data::has_collision(state)) {
      return true;
    }
    if (data::has_fluid(state)) {
      return depth_in_fluid(view, position) > 0;
    }
  }
  return false;
}

}  // namespace

Vec3 steer_stroll(Tx& tx, EntityId mob) {
  const auto* stroll = tx.find<Stroll>(mob);
  if (stroll == nullptr) {
    maybe_set_out(tx, mob);
    return {};
  }
  const Vec3 position = tx.get<Body>(mob).position;
  const Vec3 way{stroll->target.x - position.x, 0, stroll->target.z - position.z};
  const double distance = std::sqrt(way.length_squared());
  if (distance > near_enough_blocks && tx.tick() < stroll->give_up_tick) {
    if (const Vec3 heading = way * (1 / distance); is_safe_ahead(tx, position, heading)) {
      return heading;
    }
  }
  tx.erase<Stroll>(mob);
  return {};
}

bool can_jump_up(const View& view, EntityKind kind, Vec3 position, Vec3 heading) {
  const Vec3 landing = position + heading * 0.25 + Vec3{0, jump_clearance_blocks, 0};
  return Collider(view).is_free(collision_box(kind, landing));
}

}  // namespace orrery
