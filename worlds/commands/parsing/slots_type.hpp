#pragma once

#include "worlds/commands/parsing/syntax.hpp"

namespace orrery::commands {

/// Gives an inquiries::SlotRange, from `weapon.mainhand`, `hotbar.3` or `container.*`.
ArgumentType slots_type();

}  // namespace orrery::commands
