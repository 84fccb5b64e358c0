#include "worlds/containers/sides.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "worlds/containers/jukebox.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/inventory/container_menus.hpp"
#include "worlds/inventory/cooking_menus.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery {
namespace {

using Slots = std::span<const std::uint8_t>;

/// No block has more.
constexpr auto slots_in_order = [] {
  std::array<std::uint8_t, 27> order{};
  std::iota(order.begin(), order.end(), 0);
  return order;
}();

bool is_furnace(BlockEntityKind kind) {
  return kind == block_entity_kinds::furnace || kind == block_entity_kinds::smoker ||
         kind == block_entity_kinds::blast_furnace;
}

Slots furnace_slots_behind(Face side) {
  static constexpr std::array<std::uint8_t, 1> top{furnace_slots::input};
  static constexpr std::array<std::uint8_t, 1> flank{furnace_slots::fuel};
  static constexpr std::array<std::uint8_t, 2> bottom{furnace_slots::output, furnace_slots::fuel};
  if (side == Face::down) {
    return bottom;
  }
  return side == Face::up ? top : flank;
}

Slots brewing_slots_behind(Face side) {
  static constexpr std::array<std::uint8_t, 1> top{brewing_slots::ingredient};
  static constexpr std::array<std::uint8_t, 4> flank{0, 1, 2, brewing_slots::fuel};
  static constexpr std::array<std::uint8_t, 4> bottom{0, 1, 2, brewing_slots::ingredient};
  if (side == Face::up) {
    return top;
  }
  return side == Face::down ? bottom : flank;
}

int own_capacity(BlockEntityKind kind, int slot, const ItemStack& stack) {
  if (is_furnace(kind)) {
    return slot == furnace_slots::output ? 0 : rules_of(MenuKind::furnace).capacity(slot, stack);
  }
  if (kind == block_entity_kinds::brewing_stand) {
    return rules_of(MenuKind::brewing_stand).capacity(slot, stack);
  }
  if (kind == block_entity_kinds::jukebox) {
    return is_playable(stack) ? 1 : 0;
  }
  if (kind == block_entity_kinds::chiseled_bookshelf) {
    static const data::Tag books = data::find_tag("item", "bookshelf_books").value();
    return data::contains(books, stack.item) ? 1 : 0;
  }
  return any_number_if(kind != block_entity_kinds::shulker_box || fits_in_shulker_box(stack.item));
}

}  // namespace

Slots slots_behind(const BlockEntity& container, Face side) {
  if (is_furnace(container.kind)) {
    return furnace_slots_behind(side);
  }
  if (container.kind == block_entity_kinds::brewing_stand) {
    return brewing_slots_behind(side);
  }
  const bool closed = container.kind == block_entity_kinds::campfire || container.kind == block_entity_kinds::lectern;
  return Slots(slots_in_order).first(closed ? 0 : container.stacks.size());
}

int slot_capacity(BlockEntityKind kind, int slot, const ItemStack& stack) {
  return std::min(own_capacity(kind, slot, stack), max_stack_size_of(stack));
}

bool slot_releases(BlockEntityKind kind, int slot, const ItemStack& stack) {
  if (is_furnace(kind) && slot == furnace_slots::fuel) {
    return stack.item == items::bucket || stack.item == items::water_bucket;
  }
  if (kind == block_entity_kinds::brewing_stand && slot == brewing_slots::ingredient) {
    return stack.item == items::glass_bottle;
  }
  return true;
}

}  // namespace orrery
