#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Shows that the number of players who hold a chest, a barrel or a shulker box open has changed.
void move_lid(Tx& tx, BlockPos at, int viewers_before, int viewers);

/// A barrel's and a trapped chest's scheduled tick. Windows are not saved, so after a crash only this shuts them.
void recount_lid(Tx& tx, PlacedBlock block);

}  // namespace orrery
