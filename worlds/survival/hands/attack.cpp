#include "worlds/survival/hands/attack.hpp"

#include <algorithm>

#include "worlds/cues/cues.hpp"
#include "worlds/data/damage_type_names.hpp"
#include "worlds/data/gameplay_ids.hpp"
#include "worlds/data/item_defaults.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/dragon/parts.hpp"
#include "worlds/entities/aim.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/pose.hpp"
#include "worlds/entities/things.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/events.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/condition.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/hands/blows.hpp"
#include "worlds/survival/hands/mace.hpp"
#include "worlds/survival/hands/readiness.hpp"
#include "worlds/survival/hunger.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

constexpr float full_strength = 0.9F;
constexpr float critical_factor = 1.5F;
constexpr float attack_exhaustion = 0.1F;
constexpr double knockback_per_level = 0.5;
constexpr Vec3 sweep_range{1, 0.25, 1};
constexpr double sweep_reach_blocks = 3;
constexpr double sweep_knockback = 0.4;

enum class Style : std::uint8_t { weak, strong, charging, critical, sweeping };

/// By Style.
constexpr std::array<std::string_view, 5> attack_sounds{"entity.player.attack.weak", "entity.player.attack.strong",
                                                        "entity.player.attack.knockback", "entity.player.attack.crit",
                                                        "entity.player.attack.sweep"};

struct Blow {
  EntityId player{};
  ItemStack weapon;
  Vec3 ahead;
  float strength = 0;
  /// Without the weapon's enchantments.
  float damage = 0;
  Style style{};
  DamageType type = damage_types::player_attack;
  bool on_head = false;
};

Style style_of(const View& view, EntityId player, Item weapon, float strength) {
  static const data::Tag swords = data::find_tag("item", "swords").value();
  if (strength <= full_strength) {
    return Style::weak;
  }
  if (view.get<Stance>(player).sprinting) {
    return Style::charging;
  }
  if (view.get<Body>(player).on_ground) {
    return data::contains(swords, weapon) ? Style::sweeping : Style::strong;
  }
  // Water and ladders end a fall, so they need no check of their own.
  const bool falls = condition_of(view, player).fallen_blocks > 0;
  return falls && effect_level(view, player, effects::blindness) == 0 ? Style::critical : Style::strong;
}

Blow wind_up(const View& view, EntityId player) {
  Blow blow{.player = player,
            .weapon = equipped(view, player, EquipmentSlot::main_hand),
            .ahead = direction_of({.yaw = view.get<Body>(player).rotation.yaw}),
            .strength = attack_strength(view, player)};
  blow.style = style_of(view, player, blow.weapon.item, blow.strength);
  blow.damage = static_cast<float>(attribute_of(view, player, attributes::attack_damage)) *
                (0.2F + 0.8F * blow.strength * blow.strength);
  if (const float smash = smash_damage(view, player, blow.weapon); smash > 0) {
    blow.damage += smash;
    blow.type = damage_types::mace_smash;
  }
  blow.damage *= blow.style == Style::critical ? critical_factor : 1;
  return blow;
}

/// Returns whether it counted.
bool strike(Tx& tx, const Blow& blow, EntityId target, float amount, double knockback) {
  if (!hurt(tx, target, {.type = blow.type, .amount = amount, .attacker = blow.player, .on_head = blow.on_head})) {
    return false;
  }
  if (thing_of(tx.get<Identity>(target).kind).suffer == nullptr) {
    knock_back(tx, target, knockback, blow.ahead);
    follow_through(tx, blow.player, blow.weapon, target);
  }
  return true;
}

void sweep(Tx& tx, const Blow& blow, EntityId target) {
  const Vec3 from = tx.get<Body>(blow.player).position;
  const float damage =
      1 + static_cast<float>(attribute_of(tx, blow.player, attributes::sweeping_damage_ratio)) * blow.damage;
  for (const EntityId other : tx.entities_in(occupied_box(tx, target).grown(sweep_range))) {
    if (other != target && other != blow.player && is_alive(tx, other) &&
        (tx.get<Body>(other).position - from).length_squared() < sweep_reach_blocks * sweep_reach_blocks) {
      strike(tx, blow, other, (damage + enchanted_damage(tx, blow.weapon, other)) * blow.strength, sweep_knockback);
    }
  }
  show_particles(tx, "sweep_attack", from + blow.ahead + Vec3{0, 0.9, 0});
}

void show_blow(Tx& tx, const Blow& blow, EntityId target, bool enchanted) {
  sound_for_all(tx, blow.player, attack_sounds.at(static_cast<std::size_t>(blow.style)));
  if (blow.style == Style::critical) {
    tx.emit(events::Animated{target, events::Animated::Kind::critical_hit});
  }
  if (enchanted) {
    tx.emit(events::Animated{target, events::Animated::Kind::enchanted_hit});
  }
}

}  // namespace

void attack(Tx& tx, EntityId player, std::int32_t shown_id) {
  const EntityId target = may_handle_items(tx, player) ? aimed_entity(tx, player, shown_id) : EntityId::none;
  if (!can_be_hit(tx, target)) {
    return;
  }
  Blow blow = wind_up(tx, player);
  blow.on_head = part_shown_as(tx, target, shown_id) == DragonPart::head;
  reset_attack_strength(tx, player);
  const float bonus = enchanted_damage(tx, blow.weapon, target) * blow.strength;
  const double levels = attribute_of(tx, player, attributes::attack_knockback) +
                        enchantment_level(blow.weapon, "knockback") + (blow.style == Style::charging ? 1 : 0);
  if (blow.damage + bonus <= 0 || !strike(tx, blow, target, blow.damage + bonus, levels * knockback_per_level)) {
    sound_for_all(tx, player, "entity.player.attack.nodamage");
    return;
  }
  // A frame or a fireball neither wears a weapon nor is swept past.
  if (tx.find<Health>(target) == nullptr) {
    return;
  }
  if (blow.style == Style::sweeping) {
    sweep(tx, blow, target);
  }
  if (blow.type == damage_types::mace_smash) {
    finish_smash(tx, player, blow.weapon, target);
  }
  show_blow(tx, blow, target, bonus > 0);
  wear_held(tx, player, Hand::main, wear_per_attack_of(blow.weapon));
  exhaust(tx, player, attack_exhaustion);
}

}  // namespace orrery
