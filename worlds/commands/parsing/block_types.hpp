#pragma once

#include "worlds/commands/parsing/syntax.hpp"

namespace orrery::commands {

/// Gives a BlockState, from `oak_slab[type=top]`.
ArgumentType block_state_type();
/// Gives a BlockFilter, from that or from `#slabs[type=top]`.
ArgumentType block_filter_type();

}  // namespace orrery::commands
