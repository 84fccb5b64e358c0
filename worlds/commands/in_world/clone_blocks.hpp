#pragma once

#include <optional>

#include "worlds/commands/tasks.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// All in one tick, so that a move neither loses nor doubles a container's items. None while it waits for chunks.
std::optional<TaskResult> clone_blocks(Tx& tx, const tasks::Clone& task);

}  // namespace orrery
