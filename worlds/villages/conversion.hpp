#pragma once

#include "worlds/mobs/species.hpp"

// Villagers who turn into something else, and back.
namespace orrery {

/// For a villager who is dying at the hands of `killer`. By a zombie, it may rise as one.
void rise_if_bitten(const Mob& villager, EntityId killer);

/// What lightning does to a villager, and to nothing else. Returns whether it made a witch.
bool bewitch_if_villager(Tx& tx, EntityId entity);

void add_zombie_villager(SpeciesTable& table);

}  // namespace orrery
