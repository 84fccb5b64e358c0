#include "worlds/containers/hatch.hpp"

#include <utility>

#include "worlds/blocks/change.hpp"
#include "worlds/containers/chest.hpp"
#include "worlds/containers/crafter.hpp"
#include "worlds/containers/sides.hpp"
#include "worlds/data/block_entity_names.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/inventory/stacks.hpp"

namespace orrery {

Hatch::Hatch(const View& view, PlacedBlock block, Face side) {
  if (!data::block_entity_kind(data::block_of(block.state))) {
    return;
  }
  const auto partner = partner_of(view, block);
  const bool comes_second = partner && !is_first_half(block.state);
  add_part(view, comes_second ? partner->at : block.at, side);
  if (partner) {
    add_part(view, comes_second ? block.at : partner->at, side);
  }
}

void Hatch::add_part(const View& view, BlockPos at, Face side) {
  const auto* row = view.row<BlockEntity>(at);
  if (row == nullptr) {
    return;
  }
  if (const auto slots = slots_behind(*row, side); !slots.empty()) {
    parts_[part_count_++] = {at, row, slots};
  }
}

std::optional<ContainerSlot> Hatch::room_for(const ItemStack& stack) const {
  for (const Part& part : parts()) {
    for (const int slot : part.slots) {
      const ItemStack& there = part.row->stacks[slot];
      if ((there.empty() || there.same_kind(stack)) && there.count < slot_capacity(part.row->kind, slot, stack) &&
          (part.row->kind != block_entity_kinds::crafter || is_next_to_fill(*part.row, slot))) {
        return ContainerSlot{part.at, slot};
      }
    }
  }
  return std::nullopt;
}

std::optional<ContainerSlot> Hatch::first_leaving(const std::function<bool(const ItemStack&)>& is_wanted) const {
  for (const Part& part : parts()) {
    for (const int slot : part.slots) {
      const ItemStack& stack = part.row->stacks[slot];
      if (!stack.empty() && slot_releases(part.row->kind, slot, stack) && is_wanted(stack)) {
        return ContainerSlot{part.at, slot};
      }
    }
  }
  return std::nullopt;
}

std::optional<SlotMove> Hatch::first_move_to(const Hatch& other) const {
  std::optional<ContainerSlot> room;
  const auto from = first_leaving([&](const ItemStack& stack) {
    room = other.room_for(stack);
    return room.has_value();
  });
  return from && room ? std::optional(SlotMove{*from, *room}) : std::nullopt;
}

ItemStack take_one(Tx& tx, ContainerSlot slot) {
  BlockEntity row = *tx.row<BlockEntity>(slot.at);
  ItemStack taken = split(row.stacks[slot.index], 1);
  store_block_entity(tx, slot.at, std::move(row));
  return taken;
}

void put_into(Tx& tx, ContainerSlot slot, const ItemStack& stack) {
  BlockEntity row = *tx.row<BlockEntity>(slot.at);
  ItemStack& there = row.stacks[slot.index];
  there = stack.with_count(there.count + stack.count);
  store_block_entity(tx, slot.at, std::move(row));
}

ItemStack stow(Tx& tx, BlockPos container, ItemStack stack) {
  BlockEntity row = *tx.row<BlockEntity>(container);
  for (ItemStack& slot : row.stacks) {
    pour(stack, slot);
  }
  store_block_entity(tx, container, std::move(row));
  return stack;
}

}  // namespace orrery
