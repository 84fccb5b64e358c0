#pragma once

#include "worlds/commands/tasks.hpp"
#include "worlds/store/view.hpp"

namespace orrery {

/// `request` tells apart two random choices in one tick.
tasks::Found find_entities(const View& view, const tasks::FindEntities& task, RequestId request);

}  // namespace orrery
