#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// The sound of a button or a pressure plate, by what it is made of.
void play_click(Tx& tx, PlacedBlock block, bool on, EntityId unheard_by = EntityId::none);

}  // namespace orrery
