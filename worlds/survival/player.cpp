#include "worlds/survival/player.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/data/item_names.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/survival/contact/exposure.hpp"
#include "worlds/survival/contact/posture.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/hands/riptide.hpp"
#include "worlds/survival/hands/using_item.hpp"
#include "worlds/survival/hunger.hpp"
#include "worlds/survival/rest/sleep.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

/// The grace after a hurt is as long, so looking more often would change nothing.
constexpr std::uint64_t border_interval_ticks = 10;
constexpr std::int32_t turtle_shell_ticks = 200;

void feel_border(Tx& tx, EntityId player) {
  const Border& border = environment_of(tx).border;
  const double beyond = -distance_to_border(tx, tx.get<Body>(player).position) - border.safe_blocks;
  if (beyond > 0 && border.damage_per_block > 0) {
    const double amount = std::max(1.0, std::floor(beyond * border.damage_per_block));
    hurt(tx, player, {damage_types::outside_border, static_cast<float>(amount)});
  }
}

void breathe_by_turtle_shell(Tx& tx, EntityId player) {
  if (equipped(tx, player, EquipmentSlot::head).item == items::turtle_helmet && !has_eyes_in_water(tx, player)) {
    add_effect(tx, player, {.effect = effects::water_breathing, .ticks = turtle_shell_ticks, .particles = false});
  }
}

Contact settle_into_place(Tx& tx, EntityId player) {
  Contact contact = contact_of(tx, occupied_box(tx, player));
  return update_posture(tx, player, contact) ? contact_of(tx, occupied_box(tx, player)) : contact;
}

}  // namespace

void update_survival(Tx& tx, EntityId player) {
  if (is_spectator(tx, player)) {
    update_posture(tx, player, {});
    tx.erase<Condition>(player);
  } else {
    feel_surroundings(tx, player, settle_into_place(tx, player));
  }
  if (has_turn(tx, player, border_interval_ticks)) {
    feel_border(tx, player);
    breathe_by_turtle_shell(tx, player);
  }
  update_effects(tx, player);
  update_sleep(tx, player);
  continue_using(tx, player);
  keep_spinning(tx, player);
  if (is_alive(tx, player)) {
    update_hunger(tx, player);
  }
}

}  // namespace orrery
