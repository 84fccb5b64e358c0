#pragma once

#include "worlds/mobs/species.hpp"
#include "worlds/model/villagers.hpp"

// The food and seeds that villagers carry.
namespace orrery {

/// What a villager must have, and eats, to have a child.
inline constexpr int breeding_food_points = 12;

/// Four for bread, and one for a carrot, a potato or a beetroot.
int food_points_of(const View& view, EntityId villager);
void eat_for_breeding(const Mob& mob);

/// Takes what it has a use for from the ground at its feet.
void pick_up_food(const Mob& mob);
/// One who has plenty gives half a stack to a neighbour who has too little.
void share_food(const Mob& mob);
void bake_bread(const Mob& mob);

}  // namespace orrery
