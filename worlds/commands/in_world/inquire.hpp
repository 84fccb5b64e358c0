#pragma once

#include "worlds/commands/tasks.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

/// None while it waits for chunks.
std::optional<TaskResult> inquire(Tx& tx, const tasks::Inquire& task);

}  // namespace orrery
