#include <algorithm>
#include <cmath>

#include "worlds/entities/angles.hpp"
#include "worlds/input/move.hpp"
#include "worlds/model/events.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double max_knockback_lift = 0.4;

void set_velocity(Tx& tx, EntityId entity, Vec3 velocity) {
  Body body = tx.get<Body>(entity);
  body.velocity = velocity;
  tx.set(entity, body);
  if (is_player(tx, entity)) {
    allow_for_push(tx, entity, velocity);
    tx.emit(events::Pushed{entity, velocity});
  }
}

}  // namespace

void push(Tx& tx, EntityId entity, Vec3 impulse) {
  if (const auto* body = tx.find<Body>(entity); body != nullptr && impulse != Vec3{}) {
    set_velocity(tx, entity, body->velocity + impulse);
  }
}

void knock_back(Tx& tx, EntityId entity, double strength, Vec3 away) {
  if (tx.find<Body>(entity) == nullptr) {
    return;
  }
  strength *= 1 - attribute_of(tx, entity, attributes::knockback_resistance);
  if (strength <= 0) {
    return;
  }
  away.y = 0;
  if (away.length_squared() < 1e-5) {
    away = direction_of({.yaw = static_cast<float>(random_for(tx, "knockback", entity).below(360))});
  }
  const Body& body = tx.get<Body>(entity);
  Vec3 velocity = body.velocity * 0.5 + away * (strength / std::sqrt(away.length_squared()));
  velocity.y = body.on_ground ? std::min(max_knockback_lift, velocity.y + strength) : body.velocity.y;
  set_velocity(tx, entity, velocity);
}

}  // namespace orrery
