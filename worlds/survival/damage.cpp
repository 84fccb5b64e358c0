#include "worlds/survival/damage.hpp"

#include <algorithm>
#include <string>

#include "worlds/cues/cues.hpp"
#include "worlds/data/damage_types.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/dragon/dragon.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/mobs/species.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/scripts/hooks.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/defence.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/hands/consume.hpp"
#include "worlds/survival/hands/shield.hpp"
#include "worlds/survival/hunger.hpp"
#include "worlds/survival/rest/sleep.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr std::int32_t grace_ticks = 10;
constexpr std::int32_t blame_ticks = 100;
constexpr double hurt_knockback = 0.4;
constexpr float harm_that_destroys = 5;
constexpr float extra_freezing_factor = 5;
/// More than anything can bear, and little enough that no product of it overflows.
constexpr float max_damage = 1e30F;

/// By data::DamageFeel.
constexpr std::array<std::string_view, 6> player_hurt_sounds{
    "hurt", "hurt", "hurt_drown", "hurt_on_fire", "hurt_sweet_berry_bush", "hurt_freeze"};

/// A box that is destroyed leaves what it held.
void spill_carried_items(Tx& tx, EntityId entity) {
  const auto* dropped = tx.find<DroppedItem>(entity);
  const std::vector<ItemStack> contents = dropped != nullptr ? contents_of(dropped->stack) : std::vector<ItemStack>();
  if (contents.empty()) {
    return;
  }
  tx.set(entity, DroppedItem{without_component(dropped->stack, "container")});
  for (const ItemStack& stack : contents) {
    if (!stack.empty()) {
      tx.spawn(make_item(stack, tx.get<Body>(entity).position, {}, 0));
    }
  }
}

bool harm_object(Tx& tx, EntityId entity, float amount) {
  if (tx.find<DroppedItem>(entity) == nullptr && tx.find<ExperienceOrb>(entity) == nullptr) {
    return false;
  }
  const float harm = std::min(condition_of(tx, entity).harm + amount, harm_that_destroys);
  set_condition(tx, entity, &Condition::harm, harm);
  if (harm >= harm_that_destroys) {
    tx.set(entity, Expired{});
    spill_carried_items(tx, entity);
  }
  return true;
}

float scaled_by_difficulty(const View& view, const Damage& damage, float amount) {
  const data::DamageScaling scaling = data::facts_of(damage.type).scaling;
  const bool by_mob = view.find<Health>(damage.attacker) != nullptr && !is_player(view, damage.attacker);
  if (scaling == data::DamageScaling::never || (scaling != data::DamageScaling::always && !by_mob)) {
    return amount;
  }
  const std::array by_difficulty{0.0F, std::min(amount / 2 + 1, amount), amount, amount * 3 / 2};
  return by_difficulty.at(static_cast<std::size_t>(difficulty_of(view)));
}

void cry_out(Tx& tx, EntityId entity, DamageType type, bool dies) {
  std::string_view cry = "hurt";
  if (dies) {
    cry = "death";
  } else if (is_player(tx, entity)) {
    cry = player_hurt_sounds.at(static_cast<std::size_t>(data::facts_of(type).feel));
  }
  const auto sound_of = [cry](std::string_view kind) {
    return std::string("entity.").append(kind).append(".").append(cry);
  };
  const std::string own = sound_of(data::name_of(tx.get<Identity>(entity).kind));
  const auto pitch = static_cast<float>(0.8 + 0.4 * random_for(tx, "cry", entity).fraction());
  sound_for_others(tx, entity, data::registry_id("sound_event", own) ? own : sound_of("generic"), 1, pitch);
}

EntityId striker_of(const Damage& damage) {
  return damage.direct != EntityId::none ? damage.direct : damage.attacker;
}

void recoil(Tx& tx, EntityId entity, const Damage& damage) {
  const auto from = origin_of(tx, damage);
  tx.emit(events::Hurt{entity, damage.type, damage.attacker, striker_of(damage), from});
  if (from && !data::has_tag(damage.type, data::DamageTag::no_knockback)) {
    knock_back(tx, entity, hurt_knockback, tx.get<Body>(entity).position - *from);
  }
}

bool is_saved_by_totem(Tx& tx, EntityId entity, DamageType type) {
  if (data::has_tag(type, data::DamageTag::bypasses_invulnerability)) {
    return false;
  }
  for (const EquipmentSlot slot : {EquipmentSlot::main_hand, EquipmentSlot::off_hand}) {
    const ItemStack stack = equipped(tx, entity, slot);
    if (const auto protection = death_protection_of(stack)) {
      set_equipped(tx, entity, slot, stack.with_count(stack.count - 1));
      tx.set(entity, Health{.points = 1});
      apply_consume_effects(tx, entity, *protection);
      show_status(tx, entity, EntityStatus::totem_used);
      return true;
    }
  }
  return false;
}

void remember_blow(Tx& tx, EntityId entity, const Damage& damage, float amount) {
  Condition condition = condition_of(tx, entity);
  condition.last_damage = amount;
  condition.immune_ticks = condition.immune_ticks > 0 ? condition.immune_ticks : grace_ticks;
  if (tx.find<Health>(damage.attacker) != nullptr && damage.attacker != entity) {
    condition.attacker = tx.get<Identity>(damage.attacker).uuid;
    condition.credit_ticks = blame_ticks;
  }
  set_condition(tx, entity, condition);
}

/// Returns whether the entity lives on.
bool lose_health(Tx& tx, EntityId entity, DamageType type, float amount) {
  Health health = tx.get<Health>(entity);
  const float absorbed = std::min(amount, health.absorption);
  health.absorption -= absorbed;
  health.points -= amount - absorbed;
  if (amount > absorbed) {
    exhaust(tx, entity, data::facts_of(type).exhaustion);
  }
  if (health.points <= 0) {
    return lingers_to_die(tx, entity) || is_saved_by_totem(tx, entity, type);
  }
  tx.set(entity, health);
  return true;
}

/// They may change the amount.
bool plugins_let_through(Tx& tx, EntityId entity, Damage& damage) {
  const auto bounded = [](double amount) { return amount > 0 ? std::min<double>(amount, max_damage) : 0; };
  Happening blow{.hook = Hook::damage,
                 .subject = scripts::uuid_or_zero(tx, entity),
                 .other = scripts::uuid_or_zero(tx, damage.attacker),
                 .text = std::string(data::name_of(damage.type)),
                 .number = bounded(damage.amount)};
  const bool passes = scripts::propose(tx, blow);
  damage.amount = static_cast<float>(bounded(*blow.number));
  return passes;
}

}  // namespace

bool hurt_living(Tx& tx, EntityId entity, const Damage& damage, float amount) {
  wake(tx, entity);
  if (is_player(tx, entity)) {
    amount = scaled_by_difficulty(tx, damage, amount);
    if (amount == 0 || block_with_shield(tx, entity, damage, amount)) {
      return false;
    }
  } else if (const Mob mob = mob_of(tx, entity); mob.species.dodges != nullptr && mob.species.dodges(mob, damage)) {
    return false;
  } else if (damage.type == damage_types::freeze && has_kind_tag(tx, entity, "freeze_hurts_extra_types")) {
    amount *= extra_freezing_factor;
  }
  amount = defend_head(tx, entity, damage, amount);
  const Condition before = condition_of(tx, entity);
  const bool in_grace = before.immune_ticks > 0;
  if (in_grace && amount <= before.last_damage) {
    return false;
  }
  remember_blow(tx, entity, damage, amount);
  const float suffered = defend(tx, entity, damage, in_grace ? amount - before.last_damage : amount);
  const bool survives = lose_health(tx, entity, damage.type, suffered);
  if (!in_grace) {
    recoil(tx, entity, damage);
    cry_out(tx, entity, damage.type, !survives);
  }
  if (const Mob mob = mob_of(tx, entity); mob.species.suffered != nullptr) {
    mob.species.suffered(mob, damage, !survives);
  }
  if (!survives) {
    die(tx, entity, damage);
  }
  return true;
}

std::optional<Vec3> origin_of(const View& view, const Damage& damage) {
  const auto* body = view.find<Body>(striker_of(damage));
  return damage.from || body == nullptr ? damage.from : std::optional(body->position);
}

bool hurt(Tx& tx, EntityId entity, const Damage& dealt) {
  Damage damage = dealt;
  if (tx.find<Identity>(entity) == nullptr || is_dead(tx, entity) || is_immune(tx, entity, damage) ||
      (scripts::is_handled(tx, Hook::damage) && !plugins_let_through(tx, entity, damage))) {
    return false;
  }
  const float amount = damage.amount > 0 ? std::min(damage.amount, max_damage) : 0;
  if (const auto suffer = thing_of(tx.get<Identity>(entity).kind).suffer) {
    return can_be_hit(tx, entity) && suffer(tx, entity, damage);
  }
  return is_alive(tx, entity) ? hurt_living(tx, entity, damage, amount) : harm_object(tx, entity, amount);
}

void heal(Tx& tx, EntityId entity, float points) {
  if (is_alive(tx, entity) && points > 0) {
    Health health = tx.get<Health>(entity);
    health.points = std::min(health.points + points, max_health_of(tx, entity));
    tx.set(entity, health);
  }
}

void limit_health(Tx& tx, EntityId entity) {
  Health health = tx.get<Health>(entity);
  health.points = std::min(health.points, max_health_of(tx, entity));
  if (health.absorption > 0) {
    const auto most = static_cast<float>(attribute_of(tx, entity, attributes::max_absorption));
    health.absorption = std::min(health.absorption, most);
  }
  tx.set(entity, health);
}

}  // namespace orrery
