#pragma once

#include <cstdint>
#include <memory>
#include <optional>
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
  /// Counters that change often, such as a furnace's. Its kind gives them their meaning; those left out are 0.
  std::vector<std::int32_t> numbers;
  /// All else, as the game saves it: a sign's text, a custom name. Null, never empty, for none.
  std::shared_ptr<const nbt::Compound> data;
  /// What a moving piston carries.
  std::optional<BlockState> block;

  ORRERY_FIELDS(kind, stacks, numbers, data, block)
  bool operator==(const BlockEntity& other) const;

  std::int32_t number(std::size_t index) const { return index < numbers.size() ? numbers[index] : 0; }
  void set_number(std::size_t index, std::int32_t value);
};

}  // namespace orrery
