#pragma once

#include <vector>

#include "worlds/mobs/species.hpp"

namespace orrery {

class ThingTable;

/// Pillagers, vindicators and illusioners, and what a witch does in a raid.
void add_illagers(SpeciesTable& table);
void add_evoker(SpeciesTable& table);
void add_vex(SpeciesTable& table);
void add_ravager(SpeciesTable& table);
void add_fangs(ThingTable& table);

/// Gives a kind what all raiders share. It fights by `fighting`, and marches at `speed` when it has nobody to fight.
void make_raider(Species& species, std::vector<Goal> fighting, double speed);

/// A player, a villager, a trader or an iron golem. For a species' `choose_target`.
EntityId illager_prey(const Mob& mob);

}  // namespace orrery
