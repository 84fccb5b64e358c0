#include "worlds/survival/hands/shield.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/data/damage_type_names.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/living.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/hands/readiness.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

constexpr double shield_knockback = 0.5;

bool faces_blow(const View& view, EntityId player, const Damage& damage, float angle_degrees) {
  const std::optional<Vec3> from = origin_of(view, damage);
  const Body& body = view.get<Body>(player);
  if (!from || (from->x == body.position.x && from->z == body.position.z)) {
    return false;
  }
  return std::abs(wrap_degrees(rotation_along(*from - body.position).yaw - body.rotation.yaw)) <= angle_degrees;
}

void parry(Tx& tx, EntityId player, EntityId attacker, Item shield) {
  knock_back(tx, attacker, shield_knockback, tx.get<Body>(attacker).position - tx.get<Body>(player).position);
  if (const Mob mob = mob_of(tx, attacker); mob.species.parried != nullptr) {
    mob.species.parried(mob, player);
  }
  const data::WeaponFacts* weapon = data::weapon_of(equipped(tx, attacker, EquipmentSlot::main_hand).item);
  if (weapon != nullptr && weapon->disable_blocking_ticks > 0) {
    start_cooldown(tx, player, shield, weapon->disable_blocking_ticks);
    tx.erase<UsingItem>(player);
    sound_for_all(tx, player, data::blocking_of(shield)->disabled_sound.view(), 0.8F);
  }
}

}  // namespace

bool block_with_shield(Tx& tx, EntityId player, const Damage& damage, float amount) {
  const auto* current = tx.find<UsingItem>(player);
  const data::BlockingFacts* facts = current != nullptr ? data::blocking_of(current->item) : nullptr;
  if (facts == nullptr) {
    return false;
  }
  const UsingItem use = *current;
  if (use.ticks < facts->delay_ticks || equipped(tx, player, equipment_slot_of(use.hand)).item != use.item ||
      data::has_tag(damage.type, facts->bypassed_by) || !faces_blow(tx, player, damage, facts->angle_degrees)) {
    return false;
  }
  if (damage.type == damage_types::arrow &&
      enchantment_level(projectile_of(tx, damage.direct).weapon, "piercing") > 0) {
    return false;
  }
  sound_for_all(tx, player, facts->block_sound.view());
  if (amount >= facts->wear_threshold) {
    wear_held(tx, player, use.hand,
              static_cast<int>(std::min<float>(facts->wear_base + facts->wear_factor * amount, INT16_MAX)));
  }
  if (is_alive(tx, damage.attacker) && (damage.direct == EntityId::none || damage.direct == damage.attacker)) {
    parry(tx, player, damage.attacker, use.item);
  }
  return true;
}

}  // namespace orrery
