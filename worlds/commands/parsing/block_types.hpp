#pragma once

#include "worlds/commands/parsing/syntax.hpp"

namespace orrery::commands {

/// Gives a tasks::BlockInput, from `oak_slab[type=top]` or `chest{Items: []}`.
ArgumentType block_state_type();
/// Gives a BlockFilter, from that or from `#slabs[type=top]`.
ArgumentType block_filter_type();

}  // namespace orrery::commands
