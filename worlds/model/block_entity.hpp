#pragma once

#include <vector>

#include "worlds/model/geometry.hpp"
#include "worlds/model/item_stack.hpp"

namespace orrery {

/// A row for each loaded block whose kind has a block entity. It is saved with its chunk.
struct BlockEntity {
  using Key = BlockPos;
  BlockEntityKind kind{};
  /// One for each slot of a container; empty for other kinds.
  std::vector<ItemStack> stacks;

  ORRERY_FIELDS(kind, stacks)
  bool operator==(const BlockEntity&) const = default;
};

}  // namespace orrery
