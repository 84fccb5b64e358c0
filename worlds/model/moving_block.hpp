#pragma once

#include <algorithm>

#include "worlds/model/block_entity.hpp"

namespace orrery {

/// The block entity of a moving piston. It lies where its block is going, and its state's `facing` is the piston's.
struct MovingBlock {
  static constexpr int steps_per_stroke = 2;

  BlockState carried{};
  bool extending = false;
  /// It is the piston's own head going out, or its base drawing the head in.
  bool is_source = false;
  int steps = 0;

  /// From 0 to 1.
  double progress() const { return static_cast<double>(steps) / steps_per_stroke; }

  /// None for another kind of row, or for a moving piston that no piston made.
  static std::optional<MovingBlock> in(const BlockEntity* row) {
    if (row == nullptr || !row->block) {
      return std::nullopt;
    }
    return MovingBlock{*row->block, row->number(0) != 0, row->number(1) != 0,
                       std::clamp(row->number(2), 0, steps_per_stroke)};
  }

  BlockEntity as_row(BlockEntityKind kind) const {
    return {.kind = kind, .numbers = {extending ? 1 : 0, is_source ? 1 : 0, steps}, .block = carried};
  }
};

}  // namespace orrery
