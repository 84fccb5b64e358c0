#include "worlds/mobs/mind/targets.hpp"

#include <algorithm>
#include <cmath>

#include "worlds/data/attribute_names.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/model/animals.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/hands/blows.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr std::int32_t grudge_ticks = 300;
/// Bounds the rays of one look for prey.
constexpr int sight_lines_per_look = 3;
constexpr double sneaking_visibility = 0.8;
constexpr double invisible_visibility = 0.07;
constexpr double always_noticed_blocks = 2;
constexpr std::int32_t melee_interval_ticks = 20;
/// The game's: the root of 2.04, less a player's width.
constexpr Vec3 melee_reach{0.8283, 0, 0.8283};
constexpr double knockback_per_point = 0.5;

double follow_range_of(const Mob& mob) {
  return attribute_of(mob.tx, mob.id, attributes::follow_range);
}

double visibility_of(const View& view, EntityId entity) {
  return (is_sneaking(view, entity) ? sneaking_visibility : 1) *
         (effect_level(view, entity, effects::invisibility) > 0 ? invisible_visibility : 1);
}

/// Zero for a wild mob.
Uuid keeper_of(const View& view, EntityId mob) {
  const auto* tame = view.find<Tame>(mob);
  return tame != nullptr ? tame->owner : Uuid{};
}

Faction faction_of(const View& view, EntityId entity) {
  const auto* identity = view.find<Identity>(entity);
  return identity != nullptr ? species_of(identity->kind).traits.faction : Faction::none;
}

void retaliate(const Mob& mob) {
  const EntityId enemy = last_attacker(mob);
  if (!is_fair_game(mob.tx, enemy) || enemy == target_of(mob) || distance_to(mob, enemy) > follow_range_of(mob) ||
      are_allies(mob.tx, mob.id, enemy) || keeper_of(mob.tx, mob.id) == mob.tx.get<Identity>(enemy).uuid) {
    return;
  }
  provoke(mob.tx, mob.id, enemy);
  if (mob.species.traits.calls_for_help && mob.tx.get<Identity>(enemy).kind != mob.kind) {
    for (const EntityId fellow : nearby(mob, mob.kind, follow_range_of(mob))) {
      if (mob.tx.find<Target>(fellow) == nullptr && mob.tx.find<Mindless>(fellow) == nullptr &&
          keeper_of(mob.tx, fellow) == keeper_of(mob.tx, mob.id)) {
        provoke(mob.tx, fellow, enemy);
      }
    }
  }
}

void keep_in_sight(const Mob& mob, Target target) {
  const std::uint64_t now = mob.tx.tick();
  if (distance_to(mob, target.entity) > follow_range_of(mob)) {
    mob.tx.erase<Target>(mob.id);
    return;
  }
  if (can_see(mob, target.entity)) {
    target.unseen_since_tick.reset();
  } else if (!target.unseen_since_tick) {
    target.unseen_since_tick = now;
  } else if (now >= *target.unseen_since_tick + target.memory_ticks) {
    mob.tx.erase<Target>(mob.id);
    return;
  }
  mob.tx.set(mob.id, target);
}

}  // namespace

bool is_fair_game(const View& view, EntityId entity) {
  return is_alive(view, entity) && !is_untouchable(view, entity);
}

EntityId target_of(const Mob& mob) {
  const auto* target = mob.tx.find<Target>(mob.id);
  return target != nullptr && is_fair_game(mob.tx, target->entity) ? target->entity : EntityId::none;
}

bool sees_target(const Mob& mob) {
  const auto* target = mob.tx.find<Target>(mob.id);
  return target != nullptr && !target->unseen_since_tick;
}

void provoke(Tx& tx, EntityId mob, EntityId enemy) {
  tx.set(mob, Target{.entity = enemy, .memory_ticks = grudge_ticks});
}

void review_target(const Mob& mob, bool own_turn) {
  if (mob.species.traits.retaliates) {
    retaliate(mob);
  }
  if (const auto* target = mob.tx.find<Target>(mob.id)) {
    if (!is_fair_game(mob.tx, target->entity)) {
      mob.tx.erase<Target>(mob.id);
    } else if (own_turn) {
      keep_in_sight(mob, *target);
    }
  } else if (own_turn && mob.species.choose_target != nullptr) {
    if (const EntityId prey = mob.species.choose_target(mob); prey != EntityId::none) {
      mob.tx.set(mob.id, Target{.entity = prey});
    }
  }
}

EntityId nearest_visible_player(const Mob& mob) {
  return nearest_visible(mob, entity_kinds::player, follow_range_of(mob));
}

EntityId nearest_visible_on_level(const Mob& mob, double height_blocks) {
  const EntityId prey = nearest_visible_player(mob);
  const bool level =
      prey != EntityId::none && std::abs(mob.tx.get<Body>(prey).position.y - mob.position().y) <= height_blocks;
  return level ? prey : EntityId::none;
}

EntityId nearest_visible(const Mob& mob, EntityKind kind, double range_blocks,
                         bool (*is_wanted)(const View&, EntityId)) {
  int sight_lines = 0;
  for (const EntityId other : nearby(mob, kind, range_blocks)) {
    if (!is_fair_game(mob.tx, other) || (is_wanted != nullptr && !is_wanted(mob.tx, other)) ||
        distance_to(mob, other) > std::max(range_blocks * visibility_of(mob.tx, other), always_noticed_blocks)) {
      continue;
    }
    if (can_see(mob, other)) {
      return other;
    }
    if (++sight_lines == sight_lines_per_look) {
      break;
    }
  }
  return EntityId::none;
}

bool are_allies(const View& view, EntityId first, EntityId second) {
  const Faction faction = faction_of(view, first);
  return faction != Faction::none && faction == faction_of(view, second);
}

bool is_ready_to_attack(const Mob& mob) {
  return mob.tx.tick() >= mob.tx.get<Target>(mob.id).next_attack_tick;
}

void delay_attack(const Mob& mob, std::int32_t ticks) {
  Target target = mob.tx.get<Target>(mob.id);
  target.next_attack_tick = mob.tx.tick() + ticks;
  mob.tx.set(mob.id, target);
}

void strike_if_in_reach(const Mob& mob) {
  const EntityId target = target_of(mob);
  if (is_ready_to_attack(mob) &&
      occupied_box(mob.tx, mob.id).grown(melee_reach).intersects(occupied_box(mob.tx, target)) &&
      can_see(mob, target)) {
    delay_attack(mob, melee_interval_ticks);
    mob.tx.emit(events::Swung{mob.id, Hand::main});
    strike(mob, target);
  }
}

bool strike(const Mob& mob, EntityId victim) {
  const ItemStack weapon = equipped(mob.tx, mob.id, EquipmentSlot::main_hand);
  const auto amount = static_cast<float>(attribute_of(mob.tx, mob.id, attributes::attack_damage)) +
                      enchanted_damage(mob.tx, weapon, victim);
  const auto vary = mob.species.vary_blow;
  if (!hurt(mob.tx, victim, {damage_types::mob_attack, vary != nullptr ? vary(mob, amount) : amount, mob.id})) {
    return false;
  }
  const double levels =
      attribute_of(mob.tx, mob.id, attributes::attack_knockback) + enchantment_level(weapon, "knockback");
  knock_back(mob.tx, victim, levels * knockback_per_point, mob.tx.get<Body>(victim).position - mob.position());
  if (mob.species.struck != nullptr) {
    mob.species.struck(mob, victim);
  }
  follow_through(mob.tx, mob.id, weapon, victim);
  return true;
}

}  // namespace orrery
