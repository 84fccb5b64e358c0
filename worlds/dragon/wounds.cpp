#include <algorithm>

#include "worlds/data/damage_types.hpp"
#include "worlds/dragon/arena.hpp"
#include "worlds/dragon/dragon.hpp"
#include "worlds/dragon/parts.hpp"
#include "worlds/dragon/wyrm.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

/// It leaves the portal once it has lost this much there.
constexpr float bearable_damage = 50;
constexpr float body_damage_share = 0.25F;
constexpr std::int32_t bounced_burn_ticks = 20;
/// A projectile stops this far outside what it hits, or a little less.
constexpr Vec3 impact_margin{0.35, 0.35, 0.35};

bool strikes_head(const View& view, EntityId dragon, const Damage& damage) {
  const auto* missile =
      data::has_tag(damage.type, data::DamageTag::is_projectile) ? view.find<Body>(damage.direct) : nullptr;
  return damage.on_head || (missile != nullptr && parts_of(view, dragon)[DragonPart::head].intersects(
                                                      Box{missile->position, missile->position}.grown(impact_margin)));
}

bool bounces_off(DragonPhase phase, DamageType type) {
  return is_sitting(phase) && phase != DragonPhase::hovering &&
         (type == damage_types::arrow || type == damage_types::trident || type == damage_types::wind_charge);
}

void lose_patience(Tx& tx, EntityId dragon, float lost) {
  Wyrm wyrm(tx, dragon);
  if (!is_sitting(wyrm.state.phase) || fight_of(tx, dragon) == nullptr) {
    return;
  }
  wyrm.state.damage_suffered += std::max(lost, 0.0F);
  if (wyrm.state.damage_suffered > bearable_damage) {
    wyrm.state.damage_suffered = 0;
    wyrm.enter(DragonPhase::taking_off);
  }
  wyrm.store();
}

}  // namespace

bool wound_dragon(Tx& tx, EntityId dragon, const Damage& damage) {
  const auto* state = tx.find<Dragon>(dragon);
  if (state == nullptr || state->phase == DragonPhase::dying) {
    return false;
  }
  if (bounces_off(state->phase, damage.type)) {
    if (tx.find<Identity>(damage.direct) != nullptr) {
      set_on_fire(tx, damage.direct, bounced_burn_ticks);
    }
    return false;
  }
  const bool counts =
      is_player(tx, damage.attacker) || data::has_tag(damage.type, data::DamageTag::always_hurts_ender_dragons);
  if (!counts || !is_alive(tx, dragon) || damage.amount <= 0) {
    return false;
  }
  const float amount = strikes_head(tx, dragon, damage)
                           ? damage.amount
                           : damage.amount * body_damage_share + std::min(damage.amount, 1.0F);
  const float before = tx.get<Health>(dragon).points;
  if (!hurt_living(tx, dragon, damage, amount)) {
    return false;
  }
  lose_patience(tx, dragon, before - tx.get<Health>(dragon).points);
  return true;
}

bool lingers_to_die(Tx& tx, EntityId entity) {
  if (tx.find<Dragon>(entity) == nullptr) {
    return false;
  }
  tx.set(entity, Health{.points = 1});
  Wyrm wyrm(tx, entity);
  wyrm.enter(DragonPhase::dying);
  wyrm.store();
  return true;
}

}  // namespace orrery
