#include "worlds/survival/contact/crash.hpp"

#include <cmath>

#include "worlds/data/damage_type_names.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/damage.hpp"

namespace orrery {
namespace {

constexpr double crash_damage_per_speed = 10;
constexpr double harmless_crash_damage = 3;
constexpr double wall_touch_blocks = 0.01;

}  // namespace

void follow_glide(Tx& tx, EntityId player, Vec3 step) {
  const auto* known = tx.find<Airspeed>(player);
  const Vec3 before = known != nullptr ? known->step : Vec3{};
  // The step that meets a wall is cut short, so the one before it says how fast the player was.
  Vec3 kept = before;
  step.y = 0;
  for (const Axis axis : {&Vec3::x, &Vec3::z}) {
    Box box = occupied_box(tx, player);
    const double probe = std::copysign(wall_touch_blocks, before.*axis);
    if (before.*axis != 0 && Collider(tx).sweep(box, axis, probe) != probe) {
      kept.*axis = 0;
      step.*axis = 0;
    }
  }
  tx.set(player, Airspeed{step});
  const double lost = std::sqrt(before.length_squared()) - std::sqrt(kept.length_squared());
  if (const double amount = lost * crash_damage_per_speed - harmless_crash_damage; amount > 0) {
    hurt(tx, player, {damage_types::fly_into_wall, static_cast<float>(amount)});
  }
}

}  // namespace orrery
