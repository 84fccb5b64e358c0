#include "worlds/containers/common_hooks.hpp"

#include <algorithm>

#include "worlds/blocks/container.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {

bool open_own_window(Tx& tx, PlacedBlock container, const Touch& touch) {
  if (const BlockEntity* row = block_entity_of(tx, container)) {
    open_window(tx, touch.player, menu_of(row->kind).value(), {container.at});
  }
  return true;
}

void wake_now(Tx& tx, PlacedBlock block) {
  wake(tx, block);
}

int fullness_gauge(const View& view, PlacedBlock container, Face /*toward*/) {
  return fullness_of(view, {&container.at, 1});
}

int fullness_of(const View& view, std::span<const BlockPos> containers) {
  // In floats, as the game counts, so that each threshold falls on the same item.
  float full_slots = 0;
  std::size_t slot_count = 0;
  for (const BlockPos at : containers) {
    const auto* row = view.row<BlockEntity>(at);
    if (row == nullptr) {
      continue;
    }
    slot_count += row->stacks.size();
    for (const ItemStack& stack : row->stacks) {
      full_slots += stack.empty() ? 0 : static_cast<float>(stack.count) / static_cast<float>(max_stack_size_of(stack));
    }
  }
  if (full_slots == 0) {
    return 0;
  }
  return std::min(1 + static_cast<int>(full_slots / static_cast<float>(slot_count) * (full_power - 1)), full_power);
}

}  // namespace orrery
