#pragma once

#include <optional>

#include "worlds/commands/tasks.hpp"
#include "worlds/model/rows.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// Does one tick's share of an order's task, and notes its progress in `waiting`, which the caller stores.
/// None means that it must be called again on the next tick: it waits for chunks, or has more to do.
/// If the order names a player, that player is in this world and not Leaving.
std::optional<TaskResult> advance_task(Tx& tx, WaitingOrder& waiting);

}  // namespace orrery
