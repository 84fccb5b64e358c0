#pragma once

#include <string_view>

#include "worlds/mobs/species.hpp"
#include "worlds/model/villagers.hpp"

// What a villager is, and how that changes.
namespace orrery {

/// A copy of the entity's component, or a new one.
template <class Component>
Component own_or_new(const Mob& mob) {
  const auto* own = mob.tx.find<Component>(mob.id);
  return own != nullptr ? *own : Component{};
}

std::string_view name_of(Profession profession);

/// The type of those who are born where the mob stands.
VillagerType local_type(const Mob& mob);

/// A bare one is of the local type, without a profession.
Vocation vocation_of(const Mob& mob);

void take_up(const Mob& mob, Profession profession);
/// For one without a job site: it forgets its profession and its wares, unless it has ever traded.
void resign_if_untried(const Mob& mob);
/// Once it has no customer, one who has learnt enough rises by a level, and gets that level's trades.
void promote_if_due(const Mob& mob);
bool is_promotion_due(std::int32_t level, std::int32_t experience);

}  // namespace orrery
