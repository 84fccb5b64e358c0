#pragma once

#include "worlds/commands/tasks.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

TaskResult change_ride(Tx& tx, const tasks::Ride& task);

}  // namespace orrery
