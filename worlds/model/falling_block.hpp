#pragma once

#include <cstdint>

#include "runtime/base/fields.hpp"
#include "worlds/data/ids.hpp"

namespace orrery {

/// Every entity of the kind falling_block has one.
struct FallingBlock {
  BlockState state{};
  std::int32_t ticks = 0;
  /// How far it has come down.
  double fallen_blocks = 0;
  /// What it does to those that it lands on, for each block of its fall.
  float damage_per_block = 0;

  ORRERY_FIELDS(state, ticks, fallen_blocks, damage_per_block)
  bool operator==(const FallingBlock&) const = default;
};

}  // namespace orrery
