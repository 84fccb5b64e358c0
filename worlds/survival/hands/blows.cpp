#include "worlds/survival/hands/blows.hpp"

#include <string>
#include <string_view>

#include "runtime/base/random.hpp"
#include "worlds/data/damage_type_names.hpp"
#include "worlds/data/effect_names.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/store/tx.hpp"
#include "worlds/survival/burning.hpp"
#include "worlds/survival/damage.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/traits.hpp"
#include "worlds/survival/wear.hpp"

namespace orrery {
namespace {

constexpr float bane_per_level = 2.5F;
constexpr int fire_ticks_per_level = 80;
constexpr double thorns_chance_per_level = 0.15;
constexpr int thorns_wear = 2;
constexpr int bane_slowness_ticks = 30;
constexpr int bane_slowness_ticks_per_level = 10;
constexpr int bane_slowness_amplifier = 3;

}  // namespace

float enchanted_damage(const View& view, const ItemStack& weapon, EntityId target) {
  const auto sharpness = static_cast<float>(enchantment_level(weapon, "sharpness"));
  float bonus = sharpness > 0 ? 0.5F + 0.5F * sharpness : 0;
  for (const std::string_view bane : {"smite", "bane_of_arthropods", "impaling"}) {
    if (const int level = enchantment_level(weapon, bane);
        level > 0 && has_kind_tag(view, target, std::string("sensitive_to_").append(bane))) {
      bonus += bane_per_level * static_cast<float>(level);
    }
  }
  return bonus;
}

void prick_with_thorns(Tx& tx, EntityId wearer, EntityId attacker) {
  Random random = random_for(tx, "thorns", wearer);
  for (const EquipmentSlot slot : armour_slots) {
    if (random.fraction() < thorns_chance_per_level * enchantment_level(equipped(tx, wearer, slot), "thorns")) {
      hurt(tx, attacker, {damage_types::thorns, static_cast<float>(1 + 4 * random.fraction()), wearer});
      wear_equipped(tx, wearer, slot, thorns_wear);
    }
  }
}

void follow_through(Tx& tx, EntityId attacker, const ItemStack& weapon, EntityId target) {
  if (const int level = enchantment_level(weapon, "fire_aspect"); level > 0) {
    set_on_fire(tx, target, level * fire_ticks_per_level);
  }
  if (const int level = enchantment_level(weapon, "bane_of_arthropods");
      level > 0 && has_kind_tag(tx, target, "sensitive_to_bane_of_arthropods")) {
    const int extra = random_for(tx, "bane", target).between(0, (level - 1) * bane_slowness_ticks_per_level);
    add_effect(tx, target, {effects::slowness, bane_slowness_ticks + extra, bane_slowness_amplifier});
  }
  prick_with_thorns(tx, target, attacker);
}

}  // namespace orrery
