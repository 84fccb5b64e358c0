#pragma once

#include "worlds/commands/parsing/syntax.hpp"

namespace orrery::commands {

/// Gives an EntityKind that `summon` can make.
ArgumentType summonable_type();

}  // namespace orrery::commands
