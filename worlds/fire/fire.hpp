#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// The fire that would burn there: soul fire, or one that clings to what is flammable around it.
BlockState fire_for(const View& view, BlockPos at);

/// Lights a fire in air, if one can stand there. In an obsidian frame it becomes a portal.
bool start_fire(Tx& tx, BlockPos at);

/// Fire spreads and burns only near a player, as far as the game rule says.
bool fire_spreads_at(const View& view, BlockPos at);

}  // namespace orrery
