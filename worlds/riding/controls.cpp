#include "worlds/riding/controls.hpp"

#include <cmath>

#include "worlds/entities/angles.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/riding/riding.hpp"
#include "worlds/vehicles/cargo.hpp"
#include "worlds/vehicles/kinds.hpp"

namespace orrery {

void hold_keys(Tx& tx, EntityId player, const actions::Sneak& keys) {
  if (const Steering steering{keys.forward, keys.left}; steering != Steering{}) {
    tx.set(player, steering);
  } else {
    tx.erase<Steering>(player);
  }
}

Vec3 heading_of_keys(const View& view, EntityId player) {
  const auto* steering = view.find<Steering>(player);
  if (steering == nullptr) {
    return {};
  }
  const Vec3 ahead = direction_of({.yaw = view.get<Body>(player).rotation.yaw});
  const Vec3 way = ahead * steering->forward + Vec3{ahead.z, 0, -ahead.x} * steering->left;
  return way * (1 / std::sqrt(way.length_squared()));
}

void paddle(Tx& tx, EntityId player, const actions::Paddle& strokes) {
  const EntityId boat = vehicle_of(tx, player);
  if (driver_of(tx, boat) == player && is_boat(tx.get<Identity>(boat).kind)) {
    const auto* known = tx.find<Rowing>(boat);
    const Rowing rowing{strokes.left, strokes.right, known != nullptr ? known->sunk_ticks : 0};
    rowing == Rowing{} ? tx.erase<Rowing>(boat) : tx.set(boat, rowing);
  }
}

void open_own_vehicle(Tx& tx, EntityId player) {
  if (const EntityId vehicle = vehicle_of(tx, player); vehicle != EntityId::none && may_handle_items(tx, player)) {
    open_cargo(tx, player, vehicle);
  }
}

}  // namespace orrery
