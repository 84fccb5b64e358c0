#pragma once

#include "worlds/model/item_stack.hpp"

namespace orrery {

/// A heavy stack reaches a client without its largest parts, and in creative mode the client sends back what it got.
/// Whether `sent` can be what was left of `whole`, whatever their counts.
bool is_abridged_from(const ItemStack& sent, const ItemStack& whole);

}  // namespace orrery
