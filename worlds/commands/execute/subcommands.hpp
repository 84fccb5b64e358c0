#pragma once

#include "worlds/commands/select.hpp"

namespace orrery::commands {

/// Never empty: a subcommand that leaves no branch fails, and says why.
using Sources = std::vector<Source>;

/// `name` is "if" or "unless".
Node condition_subcommand(std::string_view name);
Node store_subcommand();

}  // namespace orrery::commands
