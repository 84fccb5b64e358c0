#include "worlds/inventory/drop.hpp"

#include <utility>

#include "worlds/entities/angles.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/pose.hpp"

namespace orrery {
namespace {

constexpr double throwing_speed = 0.3;
constexpr double max_scatter_speed = 0.5;

Vec3 hand_position(const View& view, EntityId player) {
  return eye_position(view, player) - Vec3{0, 0.3, 0};
}

Vec3 random_sideways(Random& random, double max_speed) {
  const Rotation way{.yaw = static_cast<float>(random.below(360))};
  return direction_of(way) * (random.fraction() * max_speed);
}

}  // namespace

void drop_from_player(Tx& tx, EntityId player, const ItemStack& stack, std::int32_t pickup_delay_ticks) {
  if (stack.empty()) {
    return;
  }
  Random random = tx.random("throw", static_cast<std::uint64_t>(player));
  const Vec3 wobble = random_sideways(random, 0.02);
  const Vec3 lift{0, 0.05 + random.fraction() * 0.1, 0};
  const Vec3 velocity = direction_of(tx.get<Body>(player).rotation) * throwing_speed + wobble + lift;
  tx.spawn(make_item(stack, hand_position(tx, player), velocity, pickup_delay_ticks));
}

void scatter_inventory(Tx& tx, EntityId player) {
  Inventory inventory = tx.get<Inventory>(player);
  Random random = tx.random("scatter", static_cast<std::uint64_t>(player));
  for (ItemStack& stack : inventory.stacks) {
    if (!stack.empty()) {
      const Vec3 velocity = random_sideways(random, max_scatter_speed) + Vec3{0, 0.2, 0};
      tx.spawn(make_item(std::exchange(stack, {}), hand_position(tx, player), velocity, thrown_pickup_delay_ticks));
    }
  }
  tx.set(player, std::move(inventory));
}

}  // namespace orrery
