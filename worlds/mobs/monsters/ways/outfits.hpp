#pragma once

#include "worlds/mobs/species.hpp"

// For a species' `outfit`.
namespace orrery {

/// Rarely, and only where the local difficulty is above 2: some pieces of one material, from the helmet down.
void wear_random_armour(const Mob& mob);
void outfit_zombie(const Mob& mob);
void outfit_drowned(const Mob& mob);
void outfit_piglin(const Mob& mob);

}  // namespace orrery
