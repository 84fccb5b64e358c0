#include <array>

#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/mobs/mind/goals.hpp"
#include "worlds/mobs/monsters/monsters.hpp"
#include "worlds/mobs/monsters/ranged.hpp"
#include "worlds/mobs/monsters/ways/metamorphosis.hpp"
#include "worlds/mobs/monsters/ways/outfits.hpp"
#include "worlds/survival/effects.hpp"

namespace orrery {
namespace {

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

void wither(const Mob& mob, EntityId victim) {
  add_effect(mob.tx, victim, {effects::wither, wither_ticks});
}

}  // namespace

void add_skeletons(SpeciesTable& table) {
  const Goal flee_wolves = goals::flee(entity_kinds::wolf, 6, 1.2);
  for (const Archer& archer : archers) {
    Species& species = table[archer.kind];
    species.goals = {flee_wolves, goals::shoot_bow(archer.wait_ticks, archer.potion), goals::melee(1.2),
                     goals::stroll(), goals::look_at_player(8)};
    species.traits.floats = false;
    species.traits.burns_by_day = archer.kind != entity_kinds::parched;
    species.weapon = items::bow;
    species.outfit = wear_random_armour;
  }
  table[entity_kinds::skeleton].each_second = undergo_metamorphosis;
  Species& withered = table[entity_kinds::wither_skeleton];
  withered.goals = {flee_wolves, goals::melee(1.2), goals::stroll(), goals::look_at_player(8)};
  withered.traits.floats = false;
  withered.weapon = items::stone_sword;
  withered.struck = wither;
}

}  // namespace orrery
