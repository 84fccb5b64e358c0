#include "worlds/containers/common_hooks.hpp"

#include <algorithm>

#include "worlds/blocks/container.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery {
namespace {

/// In floats, as the game counts, so that each threshold falls on the same item.
struct Fullness {
  float full_slots = 0;
  std::size_t slot_count = 0;

  void count(const std::vector<ItemStack>& stacks) {
    slot_count += stacks.size();
    for (const ItemStack& stack : stacks) {
      full_slots += stack.empty() ? 0 : static_cast<float>(stack.count) / static_cast<float>(max_stack_size_of(stack));
    }
  }

  int signal() const {
    if (full_slots == 0) {
      return 0;
    }
    return std::min(1 + static_cast<int>(full_slots / static_cast<float>(slot_count) * (full_power - 1)), full_power);
  }
};

}  // namespace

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
  Fullness fullness;
  for (const BlockPos at : containers) {
    if (const auto* row = view.row<BlockEntity>(at)) {
      fullness.count(row->stacks);
    }
  }
  return fullness.signal();
}

int fullness_of(const std::vector<ItemStack>& stacks) {
  Fullness fullness;
  fullness.count(stacks);
  return fullness.signal();
}

}  // namespace orrery
