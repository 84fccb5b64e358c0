#include "worlds/data/mob_loot.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/base/weighted.hpp"
#include "worlds/data/items.hpp"

namespace orrery::data {
namespace {

bool holds(Circumstance circumstance, const MobDeath& death) {
  switch (circumstance) {
    case Circumstance::any:
      break;
    case Circumstance::player:
      return death.by_player;
    case Circumstance::skeleton:
      return death.by_skeleton;
    case Circumstance::lightning:
      return death.by_lightning;
    case Circumstance::small:
      return !death.large;
    case Circumstance::large:
      return death.large;
  }
  return true;
}

int count_with_looting(const MobDrop& drop, int looting, Random& random) {
  const double bonus = drop.min_bonus + random.fraction() * (drop.max_bonus - drop.min_bonus);
  const int count =
      std::max(random.between(drop.min_count, drop.max_count), 0) + static_cast<int>(std::lround(bonus * looting));
  return drop.limit > 0 ? std::min<int>(count, drop.limit) : count;
}

}  // namespace

std::vector<Spoil> roll_loot(EntityKind kind, const MobDeath& death, Random& random) {
  std::vector<Spoil> spoils;
  for (const MobDraw& draw : loot_of(kind).draws) {
    const double chance = draw.chance + double{draw.chance_per_looting} * death.looting;
    if (!holds(draw.needs, death) || random.fraction() >= chance) {
      continue;
    }
    for (int rolls = random.between(1, draw.max_rolls); rolls > 0; --rolls) {
      const MobDrop& drop = *pick_by_weight(draw.drops, random);
      const Item item = death.burning ? drop.cooked : drop.item;
      for (int left = count_with_looting(drop, death.looting, random); left > 0; left -= max_stack_size(item)) {
        spoils.push_back({item, std::min(left, max_stack_size(item)), drop.potion});
      }
    }
  }
  return spoils;
}

}  // namespace orrery::data
