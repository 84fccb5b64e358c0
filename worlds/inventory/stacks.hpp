#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "worlds/model/inventory.hpp"

// Items change hands only through `split`, `pour` and swaps, none of which can make or lose one.
namespace orrery {

inline constexpr int hotbar_size = slots::off_hand - slots::first_hotbar;

/// The hotbar, then the storage: the order in which the game searches an inventory.
inline constexpr auto carrying_slots = [] {
  std::array<int, slots::off_hand - slots::first_storage> order{};
  for (int index = 0; index < static_cast<int>(order.size()); ++index) {
    order[index] = index < hotbar_size ? slots::first_hotbar + index : slots::first_storage + index - hotbar_size;
  }
  return order;
}();

/// Takes up to `count` items off a stack.
ItemStack split(ItemStack& stack, std::int32_t count);

/// Moves up to `count` items to a stack that is empty or of the same kind, without taking it past a full stack.
void pour(ItemStack& from, ItemStack& to, std::int32_t count = INT32_MAX);

/// The inventory slot in which a player wears the stack: one of the four for armour, or the off hand.
std::optional<int> worn_slot(const ItemStack& stack);

}  // namespace orrery
