#include "worlds/inventory/stacks.hpp"

#include <algorithm>

#include "worlds/data/entity_names.hpp"
#include "worlds/data/items.hpp"
#include "worlds/items/stack_facts.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {

ItemStack split(ItemStack& stack, std::int32_t count) {
  ItemStack taken = stack.with_count(std::min(count, stack.count));
  stack = stack.with_count(stack.count - taken.count);
  return taken;
}

void pour(ItemStack& from, ItemStack& to, std::int32_t count) {
  if (from.empty() || (!to.empty() && !to.same_kind(from))) {
    return;
  }
  const ItemStack taken = split(from, std::min(count, max_stack_size_of(from) - to.count));
  if (!taken.empty()) {
    to = taken.with_count(to.count + taken.count);
  }
}

std::optional<int> worn_slot(const ItemStack& stack) {
  switch (wearing_of(stack, entity_kinds::player).value_or(Wearing{}).slot) {
    case data::EquipmentSlot::head:
      return slots::head;
    case data::EquipmentSlot::chest:
      return slots::chest;
    case data::EquipmentSlot::legs:
      return slots::legs;
    case data::EquipmentSlot::feet:
      return slots::feet;
    case data::EquipmentSlot::off_hand:
      return slots::off_hand;
    default:
      return std::nullopt;
  }
}

}  // namespace orrery
