#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Makes the block another with the same properties and contents, and the rest of a door or a double chest with it.
void recast_block(Tx& tx, PlacedBlock block, Block into);

}  // namespace orrery
