#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "worlds/blocks/placed_block.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/store/tx.hpp"

namespace orrery {

struct ContainerSlot {
  BlockPos at;
  int index = 0;
};

struct SlotMove {
  ContainerSlot from;
  ContainerSlot to;
};

/// The slots that hoppers and droppers reach through one face of a container, both halves of a double chest included.
/// It lasts until the next write.
class Hatch {
 public:
  Hatch(const View& view, PlacedBlock block, Face side);

  /// False if the block is no container.
  bool exists() const { return part_count_ > 0; }

  /// The first slot with room for one more of the stack's kind.
  std::optional<ContainerSlot> room_for(const ItemStack& stack) const;

  /// The first item that may leave by this hatch and is wanted.
  std::optional<ContainerSlot> first_leaving(const std::function<bool(const ItemStack&)>& is_wanted) const;
  /// The first item that may leave by this hatch and enter by the other.
  std::optional<SlotMove> first_move_to(const Hatch& other) const;

 private:
  struct Part {
    BlockPos at;
    const BlockEntity* row = nullptr;
    std::span<const std::uint8_t> slots;
  };

  void add_part(const View& view, BlockPos at, Face side);
  std::span<const Part> parts() const { return {parts_.data(), part_count_}; }

  std::array<Part, 2> parts_;
  std::size_t part_count_ = 0;
};

/// Takes one item out of a slot that has one.
[[nodiscard]] ItemStack take_one(Tx& tx, ContainerSlot slot);
/// The slot must have room for it.
void put_into(Tx& tx, ContainerSlot slot, const ItemStack& stack);

/// Fills a container's slots in order, with no regard for what they refuse. Returns what did not fit.
[[nodiscard]] ItemStack stow(Tx& tx, BlockPos container, ItemStack stack);

}  // namespace orrery
