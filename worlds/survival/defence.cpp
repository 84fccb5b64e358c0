#include "worlds/survival/defence.hpp"

#include <algorithm>
#include <utility>

#include "worlds/data/item_defaults.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/dragon.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/wither.hpp"
#include "worlds/shared/shared_state.hpp"
#include "worlds/survival/attributes.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

using data::DamageTag;

/// Each point of armour or protection takes off a 25th, and at most 20 of each count.
constexpr float points_for_immunity = 25;
constexpr float max_points = 20;
constexpr float breach_per_level = 0.15F;
constexpr float resistance_per_level = 0.2F;
constexpr float share_through_helmet = 0.75F;
constexpr float damage_per_wear = 4;

constexpr std::array<std::pair<DamageTag, GameRule>, 4> rules_that_spare_players{
    {{DamageTag::is_drowning, GameRule::drowning_damage},
     {DamageTag::is_fall, GameRule::fall_damage},
     {DamageTag::is_fire, GameRule::fire_damage},
     {DamageTag::is_freezing, GameRule::freeze_damage}}};

struct Ward {
  std::string_view enchantment;
  DamageTag against;
  int points_per_level;
};

constexpr std::array<Ward, 4> wards{{{"fire_protection", DamageTag::is_fire, 2},
                                     {"blast_protection", DamageTag::is_explosion, 2},
                                     {"projectile_protection", DamageTag::is_projectile, 2},
                                     {"feather_falling", DamageTag::is_fall, 3}}};

bool may_fight(const View& view, EntityId attacker, EntityId victim) {
  return rule_is_on(view, GameRule::pvp) &&
         team_allows_harm(view.shared(), view.get<Identity>(attacker).uuid, view.get<Identity>(victim).uuid);
}

bool is_player_immune(const View& view, EntityId player, const Damage& damage) {
  const auto is_switched_off = [&](const auto& entry) {
    return data::has_tag(damage.type, entry.first) && !rule_is_on(view, entry.second);
  };
  return is_untouchable(view, player) || !view.get<ClientSync>(player).loaded ||
         std::ranges::any_of(rules_that_spare_players, is_switched_off) ||
         (is_player(view, damage.attacker) && !may_fight(view, damage.attacker, player));
}

void wear_armour(Tx& tx, EntityId entity, EquipmentSlot slot, DamageType type, float amount) {
  const ItemStack& stack = equipped(tx, entity, slot);
  const auto wearing = wearing_of(stack, tx.get<Identity>(entity).kind);
  if (wearing && wearing->damage_on_hurt && amount > 0 && !resists(stack, type)) {
    wear_equipped(tx, entity, slot, static_cast<int>(std::clamp<float>(amount / damage_per_wear, 1, INT16_MAX)));
  }
}

float after_armour(const View& view, EntityId entity, const Damage& damage, float amount) {
  const auto armour = static_cast<float>(static_cast<int>(attribute_of(view, entity, attributes::armor)));
  const auto toughness = static_cast<float>(attribute_of(view, entity, attributes::armor_toughness));
  const float points = std::clamp(armour - amount / (2 + toughness / 4), armour / 5, max_points);
  const EntityId striker = damage.direct != EntityId::none ? damage.direct : damage.attacker;
  const int breach = enchantment_level(equipped(view, striker, EquipmentSlot::main_hand), "breach");
  return amount * (1 - std::max(0.0F, points / points_for_immunity - breach_per_level * static_cast<float>(breach)));
}

float protection_points(const View& view, EntityId entity, DamageType type) {
  int points = armour_enchantment(view, entity, "protection");
  for (const Ward& ward : wards) {
    if (data::has_tag(type, ward.against)) {
      points += ward.points_per_level * armour_enchantment(view, entity, ward.enchantment);
    }
  }
  return std::min(static_cast<float>(points), max_points);
}

}  // namespace

bool is_immune(const View& view, EntityId entity, const Damage& damage) {
  const auto is = [&](DamageTag tag) { return data::has_tag(damage.type, tag); };
  if (is(DamageTag::bypasses_invulnerability)) {
    return false;
  }
  if (has_quirk(view, entity, &Quirks::invulnerable) && !is_untouchable(view, damage.attacker)) {
    return true;
  }
  if (view.find<WatchingCredits>(entity) != nullptr || view.find<Forming>(entity) != nullptr) {
    return true;
  }
  const auto* dropped = view.find<DroppedItem>(entity);
  // One who is about to leave may have just respawned, and still lie where they died.
  return view.find<Leaving>(entity) != nullptr || (dropped != nullptr && resists(dropped->stack, damage.type)) ||
         (is_player(view, entity) && is_player_immune(view, entity, damage)) ||
         (is(DamageTag::is_fire) && (data::is_fire_immune(view.get<Identity>(entity).kind) ||
                                     effect_level(view, entity, effects::fire_resistance) > 0)) ||
         (is(DamageTag::is_fall) && has_kind_tag(view, entity, "fall_damage_immune")) ||
         (is(DamageTag::burn_from_stepping) &&
          enchantment_level(equipped(view, entity, EquipmentSlot::feet), "frost_walker") > 0);
}

float defend(Tx& tx, EntityId entity, const Damage& damage, float amount) {
  const auto is = [&](DamageTag tag) { return data::has_tag(damage.type, tag); };
  if (!is(DamageTag::bypasses_armor)) {
    const float left = after_armour(tx, entity, damage, amount);
    for (const EquipmentSlot slot : armour_slots) {
      wear_armour(tx, entity, slot, damage.type, amount);
    }
    amount = left;
  }
  if (is(DamageTag::bypasses_effects)) {
    return amount;
  }
  if (!is(DamageTag::bypasses_resistance)) {
    const auto level = static_cast<float>(effect_level(tx, entity, effects::resistance));
    amount *= std::max(0.0F, 1 - resistance_per_level * level);
  }
  if (!is(DamageTag::bypasses_enchantments) && !is(DamageTag::bypasses_invulnerability)) {
    amount *= 1 - protection_points(tx, entity, damage.type) / points_for_immunity;
  }
  return amount;
}

float defend_head(Tx& tx, EntityId entity, const Damage& damage, float amount) {
  if (!data::has_tag(damage.type, DamageTag::damages_helmet) || equipped(tx, entity, EquipmentSlot::head).empty()) {
    return amount;
  }
  wear_armour(tx, entity, EquipmentSlot::head, damage.type, amount);
  return amount * share_through_helmet;
}

}  // namespace orrery
