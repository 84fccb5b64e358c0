#pragma once

#include "worlds/commands/parsing/selector.hpp"

namespace orrery::commands {

/// Reads from just after the `[` to just after the `]`.
void read_selector_options(Reader& reader, Selector& selector);

}  // namespace orrery::commands
