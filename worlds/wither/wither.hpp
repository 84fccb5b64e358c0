#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

class SpeciesTable;

void add_wither(SpeciesTable& table);

void update_wither_skull(Tx& tx, EntityId skull);

/// Takes down the bars of withers that have gone or have been unloaded.
void retire_wither_bars(Tx& tx);

}  // namespace orrery
