#pragma once

#include "worlds/commands/context.hpp"

namespace orrery::commands {

/// Sends the targets where `task` says, and announces `message` once the players among them are there.
Job<> teleport(Context& context, const std::vector<Target>& targets, tasks::Teleport task, Text message);

}  // namespace orrery::commands
