#pragma once

#include "runtime/base/result.hpp"
#include "worlds/commands/parsing/syntax.hpp"
#include "worlds/model/item_stack.hpp"

namespace orrery::commands {

/// Gives an ItemStack of one, from `diamond_sword[damage=3]`.
ArgumentType item_type();
/// Gives an ItemFilter, from that, from `#logs` or from `*`.
ArgumentType item_filter_type();

/// A stack as an entity's tags hold it: `{id: "stone", count: 3, components: {}}`.
Result<ItemStack, Text> stack_from_argument(const nbt::Compound& tags);

}  // namespace orrery::commands
