#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/model/moving_block.hpp"
#include "worlds/redstone/pistons/structure.hpp"
#include "worlds/store/tx.hpp"

// A block on its way takes a step in this tick's services phase and one in the next, and lands in the one after.
namespace orrery {

std::optional<MovingBlock> moving_block_at(const View& view, BlockPos at);

/// Puts a moving piston at `at` that will become `carried`. It sends no updates.
void start_moving(Tx& tx, BlockPos at, const Stroke& stroke, BlockState carried, bool is_source);

/// Lands the block that is moving to `at` at once. A head vanishes instead.
void cut_move_short(Tx& tx, BlockPos at);

/// How far the carried block is from its place. `place` is the moving piston.
Vec3 moving_offset(PlacedBlock place, const MovingBlock& moving);

/// For the step that `moving` has just taken. Clients move their own players.
void push_entities(Tx& tx, PlacedBlock place, const MovingBlock& moving);

}  // namespace orrery
