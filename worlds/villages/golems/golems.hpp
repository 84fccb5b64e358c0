#pragma once

#include "worlds/mobs/species.hpp"

namespace orrery {

void add_iron_golem(SpeciesTable& table);
void add_snow_golem(SpeciesTable& table);

/// Every five seconds, for a villager. Three who are afraid, or now and then five who are not, call a golem if they
/// have slept in the last day and have seen none for half a minute.
void call_golem_if_needed(const Mob& villager);

}  // namespace orrery
