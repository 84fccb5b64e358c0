#pragma once

#include "worlds/mobs/species.hpp"

namespace orrery {

// Each gives some kinds their own ways.
void add_zombies(SpeciesTable& table);
void add_skeletons(SpeciesTable& table);
void add_creeper(SpeciesTable& table);
void add_spiders(SpeciesTable& table);
void add_cubes(SpeciesTable& table);
void add_enderman(SpeciesTable& table);
void add_fire_throwers(SpeciesTable& table);
void add_witch(SpeciesTable& table);

/// What lightning does to a creeper, and to nothing else.
void charge_if_creeper(Tx& tx, EntityId entity);

}  // namespace orrery
