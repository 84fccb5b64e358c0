#include "worlds/projectiles/arrow.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "worlds/blocks/queries.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/inventory/give.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/missiles.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/contact/exposure.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/hands/blows.hpp"
#include "worlds/survival/hands/consume.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr Ballistics arrow_ballistics{.gravity = 0.05, .water_drag = 0.6};
constexpr std::int32_t stuck_lifetime_ticks = 1200;
constexpr std::int32_t stuck_step_ticks = 20;
/// It rests this far in front of what it hit.
constexpr double arrow_standoff_blocks = 0.05;
constexpr int flame_ticks = 100;
constexpr int spectral_glow_ticks = 200;

void sound_of_hit(Tx& tx, Vec3 at) {
  play_sound(tx, "entity.arrow.hit", at, {.source = SoundSource::neutral, .pitch = 1.1F, .pitch_spread = 0.2F});
}

float arrow_damage(const View& view, EntityId arrow, const ItemStack& bow) {
  constexpr double most = 1e6;
  const int power = enchantment_level(bow, "power");
  const double speed = std::sqrt(view.get<Body>(arrow).velocity.length_squared());
  const auto damage = static_cast<int>(std::ceil(std::min(speed * (2 + (power > 0 ? 0.5 * power + 0.5 : 0)), most)));
  return static_cast<float>(
      damage + (flight_of(view, arrow).critical ? random_for(view, "critical", arrow).below(damage / 2 + 2) : 0));
}

void pierce(Tx& tx, EntityId arrow, EntityId victim) {
  const Projectile shot = projectile_of(tx, arrow);
  const EntityId owner = owner_of(tx, arrow);
  const Body body = tx.get<Body>(arrow);
  if (!hurt(tx, victim,
            {damage_types::arrow, arrow_damage(tx, arrow, shot.weapon), owner, arrow, body.position - body.velocity})) {
    glance_off(tx, arrow);
    return;
  }
  if (is_burning(tx, arrow)) {
    set_on_fire(tx, victim, flame_ticks);
  }
  if (const int punch = enchantment_level(shot.weapon, "punch"); punch > 0) {
    knock_back(tx, victim, 0.6 * punch, body.velocity);
  }
  if (shot.stack.item == items::spectral_arrow) {
    add_effect(tx, victim, {effects::glowing, spectral_glow_ticks});
  }
  for (const ActiveEffect& dose : doses_in(shot.stack)) {
    apply_dose(tx, victim, dose, 1, owner, arrow);
  }
  prick_with_thorns(tx, victim, owner);
  sound_of_hit(tx, body.position);
  const auto* before = tx.find<Spent>(arrow);
  Spent spent = before != nullptr ? *before : Spent{};
  if (std::ssize(spent.pierced) < enchantment_level(shot.weapon, "piercing")) {
    spent.pierced.push_back(tx.get<Identity>(victim).uuid);
    tx.set(arrow, std::move(spent));
  } else {
    tx.set(arrow, Expired{});
  }
}

bool is_held_fast(const View& view, EntityId arrow) {
  constexpr double grip_blocks = arrow_standoff_blocks + 0.01;
  const Vec3 at = view.get<Body>(arrow).position;
  return std::ranges::any_of(all_faces, [&](Face side) {
    return cast_ray(view, at, at + BlockPos{}.beside(side).corner() * grip_blocks).has_value();
  });
}

bool is_reserved_from(const View& view, EntityId shaft, EntityId player) {
  const EntityId owner = owner_of(view, shaft);
  return view.get<Identity>(shaft).kind == entity_kinds::trident && owner != player && is_player(view, owner);
}

}  // namespace

void stick_in_block(Tx& tx, EntityId shaft, const RayHit& hit) {
  Body body = tx.get<Body>(shaft);
  body.position = kept_within_limits(hit.point + BlockPos{}.beside(hit.face).corner() * arrow_standoff_blocks);
  body.velocity = {};
  body.on_ground = true;
  tx.set(shaft, body);
  tx.set(shaft, Flight{.stuck_in = hit.block.state});
}

void offer_to_players(Tx& tx, EntityId shaft) {
  const Vec3 at = tx.get<Body>(shaft).position;
  for (const EntityId player : tx.entities_in(Box{at, at}.grown({1.25, 0.75, 1.25}), entity_kinds::player)) {
    if (!is_alive(tx, player) || is_spectator(tx, player) || is_reserved_from(tx, shaft, player)) {
      continue;
    }
    const Projectile shot = projectile_of(tx, shaft);
    if (shot.can_be_picked_up ? add_to_inventory(tx, player, shot.stack).empty() : is_untouchable(tx, player)) {
      tx.emit(events::PickedUp{shaft, player, 1});
      tx.remove(shaft);
      return;
    }
  }
}

void rest_in_block(Tx& tx, EntityId shaft, bool lasts) {
  Flight flight = flight_of(tx, shaft);
  if (has_turn(tx, shaft, 4) && !is_held_fast(tx, shaft)) {
    tx.set(shaft, Flight{});
    tx.set(shaft, Body{.position = tx.get<Body>(shaft).position, .rotation = tx.get<Body>(shaft).rotation});
    return;
  }
  if (!lasts && flight.ticks >= stuck_lifetime_ticks) {
    tx.set(shaft, Expired{});
    return;
  }
  if (!lasts && has_turn(tx, shaft, stuck_step_ticks)) {
    flight.ticks += stuck_step_ticks;
    tx.set(shaft, flight);
  }
  offer_to_players(tx, shaft);
}

void glance_off(Tx& tx, EntityId shaft) {
  Body body = tx.get<Body>(shaft);
  body.velocity = body.velocity * -0.1 - Vec3{0, arrow_ballistics.gravity, 0};
  move_body(tx, entity_kinds::arrow, body);
  tx.set(shaft, body);
}

void update_arrow(Tx& tx, EntityId arrow) {
  const Flight flight = flight_of(tx, arrow);
  if (flight.stuck_in) {
    rest_in_block(tx, arrow, false);
  } else if (const auto impact = fly(tx, arrow, arrow_ballistics); impact && impact->block) {
    stick_in_block(tx, arrow, *impact->block);
    sound_of_hit(tx, impact->point);
  } else if (impact) {
    pierce(tx, arrow, impact->entity);
  }
  if (tx.find<Body>(arrow) != nullptr) {
    feel_surroundings(tx, arrow, flight.stuck_in.has_value());
  }
}

}  // namespace orrery
