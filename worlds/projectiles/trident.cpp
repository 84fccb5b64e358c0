#include <algorithm>
#include <cmath>

#include "worlds/blocks/queries.hpp"
#include "worlds/data/damage_type_names.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/input/doubt.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/inventory.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/missiles.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/projectiles/arrow.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/projectiles/weapons.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/hands/blows.hpp"
#include "worlds/survival/hands/riptide.hpp"
#include "worlds/survival/hands/using_item.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

constexpr float trident_damage = 8;
constexpr double trident_speed = 2.5;
constexpr int trident_wind_up_ticks = 10;
constexpr double homing_per_level = 0.05;
constexpr double homing_drag = 0.94;
constexpr double fastest_homing_speed = 4;

bool is_about_to_break(const ItemStack& stack) {
  return is_damageable(stack) && damage_of(stack) >= max_damage_of(stack) - 1;
}

bool can_use_trident(const View& view, EntityId player, const ItemStack& trident) {
  return !is_about_to_break(trident) && (enchantment_level(trident, "riptide") == 0 || is_wet(view, player));
}

void channel_storm(Tx& tx, EntityId trident, Vec3 at) {
  const BlockPos place = block_at(at);
  if (enchantment_level(projectile_of(tx, trident).stack, "channeling") > 0 && is_thundering(tx) &&
      is_in_world(tx, place) && place.y >= surface_height(tx, place.x, place.z)) {
    tx.spawn(make_entity(entity_kinds::lightning_bolt, {at}));
    sound_for_all(tx, trident, "item.trident.thunder", 5);
  }
}

void impale(Tx& tx, EntityId trident, EntityId victim) {
  const ItemStack stack = projectile_of(tx, trident).stack;
  const EntityId owner = owner_of(tx, trident);
  const Body body = tx.get<Body>(trident);
  if (hurt(tx, victim,
           {damage_types::trident, trident_damage + enchanted_damage(tx, stack, victim), owner, trident,
            body.position - body.velocity})) {
    prick_with_thorns(tx, victim, owner);
    channel_storm(tx, trident, tx.get<Body>(victim).position);
  }
  sound_for_all(tx, trident, "item.trident.hit");
  glance_off(tx, trident);
}

void fly_on(Tx& tx, EntityId trident) {
  const auto impact =
      fly(tx, trident, {.gravity = 0.05, .water_drag = 0.99, .hits_entities = tx.find<Spent>(trident) == nullptr});
  if (!impact) {
    return;
  }
  tx.set(trident, Spent{});
  if (!impact->block) {
    impale(tx, trident, impact->entity);
    return;
  }
  stick_in_block(tx, trident, *impact->block);
  sound_for_all(tx, trident, "item.trident.hit_ground");
  if (is_in<"lightning_rods">(impact->block->block.state)) {
    channel_storm(tx, trident, impact->block->block.at.center() + Vec3{0, 0.5, 0});
  }
}

/// While its owner is away or dead, it hangs where it is.
void home_in(Tx& tx, EntityId trident, int loyalty) {
  const EntityId owner = owner_of(tx, trident);
  Body body = tx.get<Body>(trident);
  body.on_ground = false;
  if (is_alive(tx, owner) && !is_spectator(tx, owner)) {
    const Vec3 line = eye_position(tx, owner) - body.position;
    const double distance = std::max(std::sqrt(line.length_squared()), 0.01);
    body.velocity = body.velocity * homing_drag + line * (homing_per_level * loyalty / distance);
    // It must not overshoot, or it would circle its owner.
    const double most = std::min(distance, fastest_homing_speed);
    body.velocity = body.velocity.length_squared() > most * most ? line * (most / distance) : body.velocity;
  } else {
    body.velocity = {};
  }
  if (const Vec3 next = kept_within_limits(body.position + body.velocity); tx.column(chunk_at(next)) != nullptr) {
    body.position = next;
  }
  tx.set(trident, body);
  offer_to_players(tx, trident);
}

}  // namespace

// It does not feel its surroundings, so that no portal parts it from its owner.
void update_trident(Tx& tx, EntityId trident) {
  const Projectile thrown = projectile_of(tx, trident);
  const int loyalty = enchantment_level(thrown.stack, "loyalty");
  const auto* spent = tx.find<Spent>(trident);
  if (spent != nullptr && spent->returning) {
    // One that was thrown in creative mode is of no use to anyone else.
    const bool is_wanted = thrown.can_be_picked_up || is_untouchable(tx, owner_of(tx, trident));
    is_wanted ? home_in(tx, trident, std::max(loyalty, 1)) : tx.set(trident, Expired{});
    return;
  }
  const Flight flight = flight_of(tx, trident);
  // Any that a player would lose comes back from the void, and from a flight that finds no end.
  const bool is_astray = tx.get<Body>(trident).position.y < tx.min_y() || flight.ticks >= longest_flight_ticks;
  const bool is_called = loyalty > 0 && spent != nullptr && is_player(tx, owner_of(tx, trident));
  if (is_called || (is_astray && thrown.can_be_picked_up)) {
    tx.set(trident, Spent{.returning = true});
    tx.set(trident, Flight{});
    tx.set(trident, Body{.position = tx.get<Body>(trident).position, .rotation = tx.get<Body>(trident).rotation});
    sound_for_all(tx, trident, "item.trident.return", 10);
  } else if (flight.stuck_in) {
    rest_in_block(tx, trident, thrown.can_be_picked_up);
  } else {
    fly_on(tx, trident);
  }
}

bool raise_trident(Tx& tx, EntityId player, Hand hand) {
  return can_use_trident(tx, player, held_by(tx, player, hand)) && start_using(tx, player, hand);
}

bool release_trident(Tx& tx, EntityId player, Hand hand, int ticks_held) {
  if (ticks_held < trident_wind_up_ticks || !can_use_trident(tx, player, held_by(tx, player, hand))) {
    // The client may have let go of it.
    doubt_slot(tx, player, tx.get<Inventory>(player).slot_of(hand));
    return false;
  }
  wear_held(tx, player, hand);
  const ItemStack trident = held_by(tx, player, hand).with_count(1);
  if (enchantment_level(trident, "riptide") > 0) {
    start_spinning(tx, player, trident);
    return true;
  }
  launch(tx, aim_of(tx, player, entity_kinds::trident, trident_speed),
         {.stack = trident, .owner = tx.get<Identity>(player).uuid, .can_be_picked_up = !is_untouchable(tx, player)});
  use_up_held(tx, player, hand);
  sound_for_all(tx, player, "item.trident.throw");
  return true;
}

}  // namespace orrery
