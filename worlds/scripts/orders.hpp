#pragma once

#include <optional>

#include "worlds/commands/tasks.hpp"
#include "worlds/model/rows.hpp"
#include "worlds/store/tx.hpp"

namespace orrery::scripts {

/// None while it waits for a chunk, or for the plugin's next budget.
std::optional<TaskResult> call_plugin(Tx& tx, const tasks::CallPlugin& task, WaitingOrder& waiting);
TaskResult switch_plugin(Tx& tx, const tasks::SwitchPlugin& task);
TaskResult list_plugins(Tx& tx);

}  // namespace orrery::scripts
