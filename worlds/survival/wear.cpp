#include "worlds/survival/wear.hpp"

#include <algorithm>
#include <utility>

#include "worlds/cues/cues.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr int durability_per_point = 2;
/// Past this many uses at once, Unbreaking spares its share of them instead of rolling for each.
constexpr int max_rolled_uses = 128;

/// By EquipmentSlot.
constexpr std::array breaking_statuses{EntityStatus::main_hand_broke,  EntityStatus::off_hand_broke,
                                       EntityStatus::boots_broke,      EntityStatus::leggings_broke,
                                       EntityStatus::chestplate_broke, EntityStatus::helmet_broke};

int uses_that_count(const ItemStack& stack, int amount, Random& random) {
  static const data::Tag armour = data::find_tag("item", "enchantable/armor").value();
  const int level = enchantment_level(stack, "unbreaking");
  if (level == 0) {
    return amount;
  }
  const double spared = level / (level + 1.0) * (data::contains(armour, stack.item) ? 0.4 : 1);
  if (amount > max_rolled_uses) {
    return static_cast<int>(amount * (1 - spared));
  }
  int counted = 0;
  for (int use = 0; use < amount; ++use) {
    counted += random.fraction() < spared ? 0 : 1;
  }
  return counted;
}

}  // namespace

ItemStack worn_down(ItemStack stack, int amount, Random& random) {
  if (amount <= 0 || !is_damageable(stack)) {
    return stack;
  }
  const int damage = damage_of(stack);
  const int counted = uses_that_count(stack, amount, random);
  if (counted > 0 && counted >= max_damage_of(stack) - damage) {
    return stack.with_count(stack.count - 1);
  }
  return with_damage(std::move(stack), damage + counted);
}

bool wear_equipped(Tx& tx, EntityId entity, EquipmentSlot slot, int amount) {
  const ItemStack before = equipped(tx, entity, slot);
  if (amount <= 0 || !is_damageable(before) || is_untouchable(tx, entity)) {
    return false;
  }
  // The slot and the damage so far keep several uses within one tick from sharing a roll.
  Random random = tx.random(
      "wear", combine(combine(static_cast<std::uint64_t>(entity), static_cast<unsigned>(slot)), damage_of(before)));
  const ItemStack after = worn_down(before, amount, random);
  set_equipped(tx, entity, slot, after);
  if (after.count == before.count) {
    return false;
  }
  show_status(tx, entity, breaking_statuses.at(static_cast<std::size_t>(slot)));
  return true;
}

int mend_equipment(Tx& tx, EntityId entity, int points) {
  std::vector<EquipmentSlot> damaged;
  for (const EquipmentSlot slot : equipment_slots) {
    if (const ItemStack& stack = equipped(tx, entity, slot);
        damage_of(stack) > 0 && enchantment_level(stack, "mending") > 0) {
      damaged.push_back(slot);
    }
  }
  Random random = random_for(tx, "mending", entity);
  while (points > 0 && !damaged.empty()) {
    const auto chosen = damaged.begin() + random.below(static_cast<int>(damaged.size()));
    const ItemStack stack = equipped(tx, entity, *chosen);
    const int mended = std::min(damage_of(stack), points * durability_per_point);
    set_equipped(tx, entity, *chosen, with_damage(stack, damage_of(stack) - mended));
    points -= mended / durability_per_point;
    damaged.erase(chosen);
  }
  return points;
}

}  // namespace orrery
