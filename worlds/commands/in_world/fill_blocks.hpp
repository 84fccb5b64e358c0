#pragma once

#include "worlds/commands/run_task.hpp"

namespace orrery {

/// Goes section by section, one chunk after another. The order's cursor counts the sections done.
std::optional<TaskResult> fill_blocks(Tx& tx, const tasks::Fill& task, WaitingOrder& waiting);

}  // namespace orrery
