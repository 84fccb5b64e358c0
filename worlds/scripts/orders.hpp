#pragma once

#include <optional>

#include "worlds/commands/tasks.hpp"
#include "worlds/model/rows.hpp"
#include "worlds/store/tx.hpp"

namespace orrery::scripts {

/// Whether it is for a plugin that has had its share of this tick. Other orders then pass it, so that a plugin cannot
/// hold up an operator. Each plugin gets at least one order in a tick.
bool lacks_steps(Tx& tx, const Order& order);

/// None while it waits for a chunk.
std::optional<TaskResult> call_plugin(Tx& tx, const tasks::CallPlugin& task, WaitingOrder& waiting);
TaskResult switch_plugin(Tx& tx, const tasks::SwitchPlugin& task);
TaskResult list_plugins(Tx& tx);

}  // namespace orrery::scripts
