#include "worlds/survival/contact/posture.hpp"

#include "worlds/data/item_defaults.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/tackle.hpp"
#include "worlds/model/vehicles.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

constexpr std::uint64_t gliding_wear_interval_ticks = 20;
/// Clients differ in how they round the player's size.
constexpr double fitting_slack_blocks = 1.0 / 32;

bool can_glide(const View& view, EntityId player) {
  const ItemStack& wings = equipped(view, player, EquipmentSlot::chest);
  const bool whole = !is_damageable(wings) || damage_of(wings) < max_damage_of(wings) - 1;
  return is_glider(wings) && whole && !view.get<Body>(player).on_ground && !view.get<Abilities>(player).flying &&
         view.find<Riding>(player) == nullptr && effect_level(view, player, effects::levitation) == 0;
}

/// One who does not even fit lying flat stays upright, and suffocates.
Pose tallest_fit(const View& view, EntityId player) {
  const Collider collider(view);
  for (const Pose pose : {Pose::standing, Pose::crouching, Pose::flat}) {
    const Box box = player_box(view.get<Body>(player).position, pose);
    if (!collider.inside_blocks(box.grown({-fitting_slack_blocks, -fitting_slack_blocks, -fitting_slack_blocks}))) {
      return pose;
    }
  }
  return Pose::standing;
}

}  // namespace

bool update_posture(Tx& tx, EntityId player, const Contact& contact) {
  const Stance before = tx.get<Stance>(player);
  Stance stance = before;
  stance.swimming = stance.sprinting && contact.in_water && !tx.get<Abilities>(player).flying &&
                    (stance.swimming || has_eyes_in_water(tx, player));
  stance.gliding = stance.gliding && can_glide(tx, player);
  if (contact.cramped || before.headroom != Pose::standing || before.swimming || before.gliding) {
    stance.headroom = tx.find<Riding>(player) != nullptr ? Pose::standing : tallest_fit(tx, player);
  }
  if (stance.gliding && has_turn(tx, player, gliding_wear_interval_ticks)) {
    wear_equipped(tx, player, EquipmentSlot::chest, 1);
  }
  if (stance == before) {
    return false;
  }
  tx.set(player, stance);
  return true;
}

void start_gliding(Tx& tx, EntityId player) {
  tx.erase<Airspeed>(player);
  Stance stance = tx.get<Stance>(player);
  stance.gliding = true;
  tx.set(player, stance);
  // The client has opened them already, so even a refusal must be a change that it is told of.
  stance.gliding = can_glide(tx, player);
  tx.set(player, stance);
}

}  // namespace orrery
