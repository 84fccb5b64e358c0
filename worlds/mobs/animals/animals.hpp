#pragma once

#include "worlds/mobs/species.hpp"

// Each gives some kinds their goals and hooks.
namespace orrery {

/// Cows, mooshrooms, pigs, chickens and rabbits.
void add_livestock(SpeciesTable& table);
void add_sheep(SpeciesTable& table);
/// Wolves and cats.
void add_pets(SpeciesTable& table);
void add_fish(SpeciesTable& table);

}  // namespace orrery
