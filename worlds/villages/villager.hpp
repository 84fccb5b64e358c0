#pragma once

#include "worlds/mobs/species.hpp"

namespace orrery {

/// Villagers, and the wandering trader.
void add_villagers(SpeciesTable& table);

}  // namespace orrery
