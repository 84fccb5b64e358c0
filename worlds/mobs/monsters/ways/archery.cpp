#include <algorithm>

#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/ranged.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/traits.hpp"

// The goals of those who shoot with a bow, a crossbow or a trident.
namespace orrery::goals {
namespace {

constexpr double bow_range_blocks = 15;
constexpr std::int32_t draw_ticks = 20;
/// How much shorter the wait between shots is on hard.
constexpr std::int32_t hard_haste_ticks = 20;

constexpr double crossbow_range_blocks = 8;
constexpr std::int32_t crossbow_loading_ticks = 25;
/// It aims for this long, or up to twice as long.
constexpr std::int32_t crossbow_aiming_ticks = 20;

constexpr double trident_range_blocks = 10;
constexpr std::int32_t trident_interval_ticks = 40;

template <Item Weapon>
bool can_attack_with(const Mob& mob, const Goal& goal, Mind& mind) {
  return has_target(mob, goal, mind) && equipped(mob.tx, mob.id, EquipmentSlot::main_hand).item == Weapon;
}

void loose(const Mob& mob, EntityId target, EntityKind kind, const ItemStack& stack, std::string_view sound) {
  shoot_at(mob, target,
           {.kind = kind,
            .stack = stack,
            .speed = 1.6,
            .inaccuracy = 14.0 - 4 * static_cast<int>(difficulty_of(mob.tx)),
            .aim_height = 1.0 / 3,
            .loft = 0.2});
  sound_for_all(mob.tx, mob.id, sound);
}

/// `count` is how long it has drawn.
bool work_bow(const Mob& mob, const Goal& goal, Mind& mind) {
  const EntityId target = target_of(mob);
  if (target == EntityId::none) {
    return false;
  }
  close_to_range(mob, goal, target);
  if (mind.count == draw_ticks && sees_target(mob)) {
    loose(mob, target, entity_kinds::arrow,
          goal.tag.empty() ? ItemStack{items::arrow, 1} : with_potion({items::tipped_arrow, 1}, goal.tag),
          "entity.skeleton.shoot");
    delay_attack(mob, goal.ticks - (difficulty_of(mob.tx) == Difficulty::hard ? hard_haste_ticks : 0));
    mind.count = 0;
  } else if (is_ready_to_attack(mob)) {
    mind.count = std::min(mind.count + 1, draw_ticks);
  }
  set_exertion(mob, mind.count > 0);
  return true;
}

void load_crossbow(const Mob& mob, const ItemStack& crossbow, Mind& mind) {
  mind.count = (mind.count + 1) % crossbow_loading_ticks;
  set_exertion(mob, mind.count > 0);
  if (mind.count == 1) {
    sound_for_all(mob.tx, mob.id, "item.crossbow.loading_start");
  } else if (mind.count == 0) {
    const nbt::Tag bolts{nbt::List{nbt::Tag{to_nbt({items::arrow, 1})}}};
    set_equipped(mob.tx, mob.id, EquipmentSlot::main_hand, with_component(crossbow, "charged_projectiles", bolts));
    sound_for_all(mob.tx, mob.id, "item.crossbow.loading_end");
    delay_attack(mob, crossbow_aiming_ticks + mob.random("aim").below(crossbow_aiming_ticks));
  }
}

/// `count` is how long it has been loading.
bool work_crossbow(const Mob& mob, const Goal& goal, Mind& mind) {
  if (!can_attack_with<items::crossbow>(mob, goal, mind)) {
    return false;
  }
  const EntityId target = target_of(mob);
  const bool in_range = close_to_range(mob, goal, target);
  const ItemStack crossbow = equipped(mob.tx, mob.id, EquipmentSlot::main_hand);
  if (component(crossbow, "charged_projectiles") == nullptr) {
    if (in_range || mind.count > 0) {
      load_crossbow(mob, crossbow, mind);
    }
  } else if (sees_target(mob) && is_ready_to_attack(mob)) {
    set_equipped(mob.tx, mob.id, EquipmentSlot::main_hand, without_component(crossbow, "charged_projectiles"));
    loose(mob, target, entity_kinds::arrow, {items::arrow, 1}, "item.crossbow.shoot");
  }
  return true;
}

bool hurl_tridents(const Mob& mob, const Goal& goal, Mind& /*mind*/) {
  const EntityId target = target_of(mob);
  if (target == EntityId::none) {
    return false;
  }
  set_exertion(mob, true);
  if (close_to_range(mob, goal, target) && is_ready_to_attack(mob)) {
    loose(mob, target, entity_kinds::trident, {items::trident, 1}, "entity.drowned.shoot");
    delay_attack(mob, trident_interval_ticks);
  }
  return true;
}

}  // namespace

Goal shoot_bow(std::int32_t wait_ticks, std::string_view potion, double speed) {
  return {.wants = can_attack_with<items::bow>,
          .run = work_bow,
          .stop = relax,
          .speed = speed,
          .range_blocks = bow_range_blocks,
          .ticks = wait_ticks,
          .tag = potion};
}

Goal shoot_crossbow() {
  return {.wants = can_attack_with<items::crossbow>,
          .run = work_crossbow,
          .stop = relax,
          .range_blocks = crossbow_range_blocks};
}

Goal throw_trident() {
  return {.wants = can_attack_with<items::trident>,
          .run = hurl_tridents,
          .stop = relax,
          .range_blocks = trident_range_blocks};
}

}  // namespace orrery::goals
