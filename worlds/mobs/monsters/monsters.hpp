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
void add_phantom(SpeciesTable& table);
void add_guardians(SpeciesTable& table);

/// Drinking and throwing potions. worlds/mobs/illagers/ makes a witch's goals of them.
std::vector<Goal> witch_goals();

/// What lightning does to a creeper, and to nothing else.
void charge_if_creeper(Tx& tx, EntityId entity);

}  // namespace orrery
