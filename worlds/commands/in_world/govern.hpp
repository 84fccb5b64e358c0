#pragma once

#include "worlds/commands/tasks.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

TaskResult govern(Tx& tx, const tasks::Govern& task);

}  // namespace orrery
