#pragma once

#include <optional>

#include "worlds/model/timer.hpp"
#include "worlds/store/tx.hpp"

// Updates run in the game's order, depth first, from an explicit stack. A call from outside any update returns when
// they have all run. One from inside an update returns at once, and its updates run when that one has finished.
// Those past the tick's limit, and those for a chunk that is not surrounded, become timers.
namespace orrery {

/// Runs the `notified` hook of the six blocks around `at`.
void notify_neighbours(Tx& tx, BlockPos at, Block source, std::optional<Face> except = std::nullopt);
/// Runs that of the block at `at` itself.
void notify_block(Tx& tx, BlockPos at, Block source);
/// Notifies the comparators that could read `at`, directly or through one conducting block.
void notify_comparators(Tx& tx, BlockPos at, Block source);

/// Has the six blocks around `at` check their support and their shape. Without `drops`, what breaks leaves nothing.
void reshape_neighbours(Tx& tx, BlockPos at, bool drops = true);
/// The same for the block at `at` alone, as if the one on `side` had changed.
void reshape_block(Tx& tx, BlockPos at, Face side);

/// The state that a block would take at `at` among the neighbours there. Air if it could not stand.
BlockState fitted_to_neighbours(Tx& tx, BlockPos at, BlockState state);

/// For a timer of the kind `update`.
void resume_update(Tx& tx, TimerKey key, Block source);

}  // namespace orrery
