#include "worlds/projectiles/rocket.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "runtime/base/random.hpp"
#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/placed_block.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/ray.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/damage_type_names.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/properties.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/inventory/stacks.hpp"
#include "worlds/items/fields.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/cue_kinds.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/missiles.hpp"
#include "worlds/model/player.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr int rocket_ticks_per_charge = 10;
constexpr double rocket_lift = 0.04;
constexpr double rocket_drift_growth = 1.15;
constexpr double fastest_rocket_drift = 4;
constexpr double rocket_start_speed = 0.05;
constexpr double rocket_burst_blocks = 5;

Fields fireworks_of(const ItemStack& stack) {
  return Fields(component(stack, "fireworks"));
}

void light_rocket(Tx& tx, EntityId rocket) {
  const ItemStack stack = projectile_of(tx, rocket).stack;
  const Fields fireworks = fireworks_of(stack);
  // It is saved as a byte without a sign.
  const int charges = fireworks ? static_cast<std::uint8_t>(fireworks.whole("flight_duration", 0)) : 1;
  Random random = random_for(tx, "rocket", rocket);
  const int least = rocket_ticks_per_charge * (1 + charges) + random.below(6);
  tx.set(rocket, Fuse{.ticks = least + random.below(7)});
  sound_for_all(tx, rocket, "entity.firework_rocket.launch", 3);
}

void burst(Tx& tx, EntityId rocket, EntityId glider) {
  const ItemStack stack = projectile_of(tx, rocket).stack;
  const std::size_t stars = fireworks_of(stack).list("explosions").size();
  const Vec3 at = tx.get<Body>(rocket).position;
  show_status(tx, rocket, EntityStatus::firework_burst);
  tx.set(rocket, Expired{});
  if (stars == 0) {
    return;
  }
  const Vec3 reach{rocket_burst_blocks, rocket_burst_blocks, rocket_burst_blocks};
  for (const EntityId victim : tx.entities_in(Box{at, at}.grown(reach))) {
    const Vec3 feet = tx.get<Body>(victim).position;
    const double nearness = victim == glider ? 1 : 1 - std::sqrt((feet - at).length_squared()) / rocket_burst_blocks;
    const Box box = occupied_box(tx, victim);
    if (nearness > 0 && is_alive(tx, victim) &&
        (victim == glider || !cast_ray(tx, at, feet) || !cast_ray(tx, at, (box.min + box.max) * 0.5))) {
      const double amount = (5 + 2 * static_cast<double>(stars)) * std::sqrt(nearness);
      hurt(tx, victim, {damage_types::fireworks, static_cast<float>(amount), owner_of(tx, rocket), rocket});
    }
  }
}

/// Returns whether it hit something.
bool soar(Tx& tx, EntityId rocket) {
  const bool straight = flies_straight(projectile_of(tx, rocket));
  Body body = tx.get<Body>(rocket);
  if (!straight) {
    const bool grows = std::abs(body.velocity.x) + std::abs(body.velocity.z) < fastest_rocket_drift;
    apply_drag(body, grows ? rocket_drift_growth : 1, 1);
    body.velocity.y += rocket_lift;
    tx.set(rocket, body);
  }
  const auto impact = fly(tx, rocket, {.drag = 1, .water_drag = 1, .hits_entities = straight});
  if (impact && impact->block) {
    // Clear of the block, so that it does not shield what is near.
    body.position = kept_within_limits(impact->point + BlockPos{}.beside(impact->block->face).corner() * 0.05);
    tx.set(rocket, body);
  }
  return impact.has_value();
}

EntityId set_off(Tx& tx, EntityId player, Hand hand, Vec3 from) {
  const EntityId rocket =
      launch(tx, {entity_kinds::firework_rocket, from, {0, 1, 0}, rocket_start_speed, 2.5},
             {.stack = held_by(tx, player, hand).with_count(1), .owner = tx.get<Identity>(player).uuid});
  use_up_held(tx, player, hand);
  return rocket;
}

bool set_off_on_block(Tx& tx, PlacedBlock block, const Touch& touch) {
  const Vec3 from = block.at.corner() + touch.cursor + BlockPos{}.beside(touch.face).corner() * 0.15;
  if (tx.get<Stance>(touch.player).gliding || !is_in_world(tx, block_at(from))) {
    return false;
  }
  set_off(tx, touch.player, touch.hand, from);
  return true;
}

/// The glider's client speeds itself up for as long as a rocket is tied to it.
bool boost_glider(Tx& tx, EntityId player, Hand hand) {
  if (!tx.get<Stance>(player).gliding) {
    return false;
  }
  tx.set(set_off(tx, player, hand, tx.get<Body>(player).position), Tether{player});
  return true;
}

bool dispense_rocket(Tx& tx, PlacedBlock dispenser, ItemStack& stack, ItemStack& /*extra*/) {
  const Vec3 line = BlockPos{}.beside(data::facing(dispenser.state)).corner();
  launch(tx, {entity_kinds::firework_rocket, dispenser.at.center() + line * 0.51, line, 0.5},
         {.stack = split(stack, 1)});
  return true;
}

}  // namespace

void update_rocket(Tx& tx, EntityId rocket) {
  if (tx.find<Fuse>(rocket) == nullptr) {
    // It waits a tick, since clients must have seen a rocket to show its burst.
    light_rocket(tx, rocket);
    return;
  }
  const auto* tether = tx.find<Tether>(rocket);
  const EntityId glider = tether != nullptr && is_player(tx, tether->to) ? tether->to : EntityId::none;
  if (glider != EntityId::none) {
    tx.set(rocket, Body{.position = tx.get<Body>(glider).position});
  }
  const std::int32_t ticks = tx.get<Fuse>(rocket).ticks;
  if (ticks <= 0 || (glider == EntityId::none && soar(tx, rocket))) {
    burst(tx, rocket, glider);
  } else {
    tx.set(rocket, Fuse{.ticks = ticks - 1});
  }
}

void add_rockets(Behaviours& behaviours) {
  behaviours.items("firework_rocket",
                   {.use_on_block = set_off_on_block, .use = boost_glider, .dispense = dispense_rocket});
}

}  // namespace orrery
