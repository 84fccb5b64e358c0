#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Whether sand over this block would fall.
bool lets_blocks_fall(BlockState below);

/// Turns the block into an entity. Water that it held stays.
void start_fall(Tx& tx, PlacedBlock block, float damage_per_block = 0);

/// Moves a falling block. Where it lands, it becomes a block again, or an item if it cannot be one there.
void update_falling_block(Tx& tx, EntityId entity);

/// The concrete that this powder becomes.
BlockState set_concrete(BlockState powder);

/// How many blocks scaffolding at `at` is from a column that stands on the ground, up to `unheld_scaffolding`.
int scaffolding_distance(const View& view, BlockPos at);
inline constexpr int unheld_scaffolding = 7;

}  // namespace orrery
