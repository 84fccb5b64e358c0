#include <algorithm>
#include <array>

#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/mind/mind.hpp"
#include "worlds/mobs/mind/senses.hpp"
#include "worlds/mobs/mind/targets.hpp"
#include "worlds/mobs/monsters/monsters.hpp"
#include "worlds/mobs/monsters/ranged.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/effects.hpp"
#include "worlds/survival/equipment.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {
namespace {

constexpr double bow_range_blocks = 15;
constexpr std::int32_t draw_ticks = 20;
/// How much shorter the wait between shots is on hard.
constexpr std::int32_t hard_haste_ticks = 20;
constexpr std::int32_t wither_ticks = 200;

struct Archer {
  EntityKind kind;
  std::int32_t wait_ticks;
  /// What its arrows are tipped with.
  std::string_view potion;
};

constexpr std::array archers{Archer{entity_kinds::skeleton, 40}, Archer{entity_kinds::stray, 40, "long_slowness"},
                             Archer{entity_kinds::bogged, 70, "poison"},
                             Archer{entity_kinds::parched, 70, "long_weakness"}};

bool wants_to_shoot(const Mob& mob, const Goal& goal, Mind& mind) {
  return goals::has_target(mob, goal, mind) && equipped(mob.tx, mob.id, EquipmentSlot::main_hand).item == items::bow;
}

void loose(const Mob& mob, const Goal& goal, EntityId target) {
  const Difficulty difficulty = difficulty_of(mob.tx);
  shoot_at(mob, target,
           {.kind = entity_kinds::arrow,
            .stack = goal.tag.empty() ? ItemStack{items::arrow, 1} : with_potion({items::tipped_arrow, 1}, goal.tag),
            .speed = 1.6,
            .inaccuracy = 14.0 - 4 * static_cast<int>(difficulty),
            .aim_height = 1.0 / 3,
            .loft = 0.2});
  sound_for_all(mob.tx, mob.id, "entity.skeleton.shoot");
  delay_attack(mob, goal.ticks - (difficulty == Difficulty::hard ? hard_haste_ticks : 0));
}

/// `count` is how long it has drawn.
bool shoot_bow(const Mob& mob, const Goal& goal, Mind& mind) {
  const EntityId target = target_of(mob);
  if (target == EntityId::none) {
    return false;
  }
  close_to_range(mob, goal, target);
  if (mind.count == draw_ticks && sees_target(mob)) {
    loose(mob, goal, target);
    mind.count = 0;
  } else if (is_ready_to_attack(mob)) {
    mind.count = std::min(mind.count + 1, draw_ticks);
  }
  set_exertion(mob, mind.count > 0);
  return true;
}

void wither(const Mob& mob, EntityId victim) {
  add_effect(mob.tx, victim, {effects::wither, wither_ticks});
}

}  // namespace

void add_skeletons(SpeciesTable& table) {
  const Goal flee_wolves = goals::flee(entity_kinds::wolf, 6, 1.2);
  for (const Archer& archer : archers) {
    const Goal bow{.wants = wants_to_shoot,
                   .run = shoot_bow,
                   .stop = relax,
                   .range_blocks = bow_range_blocks,
                   .ticks = archer.wait_ticks,
                   .tag = archer.potion};
    Species& species = table[archer.kind];
    species.goals = {flee_wolves, bow, goals::melee(1.2), goals::stroll(), goals::look_at_player(8)};
    species.traits.floats = false;
    species.traits.burns_by_day = archer.kind != entity_kinds::parched;
    species.weapon = items::bow;
  }
  Species& withered = table[entity_kinds::wither_skeleton];
  withered.goals = {flee_wolves, goals::melee(1.2), goals::stroll(), goals::look_at_player(8)};
  withered.traits.floats = false;
  withered.weapon = items::stone_sword;
  withered.struck = wither;
}

}  // namespace orrery
