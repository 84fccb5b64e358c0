#pragma once

#include <utility>

#include "worlds/blocks/queries.hpp"
#include "worlds/model/item_stack.hpp"

// For `dispense` hooks.
namespace orrery {

inline PlacedBlock in_front_of(const View& view, PlacedBlock dispenser) {
  return placed_at(view, dispenser.at.beside(data::facing(dispenser.state)));
}

/// One of the stack becomes `result`.
inline void exchange_dispensed(ItemStack& stack, ItemStack& extra, ItemStack result) {
  stack = stack.with_count(stack.count - 1);
  (stack.empty() ? stack : extra) = std::move(result);
}

}  // namespace orrery
