#pragma once

#include <cstdint>
#include <vector>

#include "worlds/generation/trees.hpp"

namespace orrery::generation {

/// A box in which trees grow into each other. A trunk takes the place of anything else; otherwise the first stays.
class Grove {
 public:
  Grove(BlockPos min, BlockPos max);

  /// A block outside the box is dropped.
  void add(const TreeBlock& block);
  /// Gives leaves their distance from the nearest trunk, and removes those that would decay. Within six blocks of a
  /// side of the box, the distance is right only if no tree crosses that side.
  void settle_leaves();

  /// Air outside the box.
  BlockState at(BlockPos at) const { return holds(at) ? states_[index_of(at)] : BlockState::air; }
  /// The lowest first.
  std::vector<TreeBlock> blocks() const;

 private:
  enum class Part : std::uint8_t { none, trunk, loose_leaves, other };

  bool holds(BlockPos at) const {
    return at.x >= min_.x && at.x <= max_.x && at.y >= min_.y && at.y <= max_.y && at.z >= min_.z && at.z <= max_.z;
  }
  /// There is a margin of one on every side, so that each place in the box has six neighbours.
  int index_of(BlockPos at) const {
    return (at.y - min_.y + 1) * layer_ + (at.z - min_.z + 1) * row_ + at.x - min_.x + 1;
  }

  BlockPos min_;
  BlockPos max_;
  int row_;
  int layer_;
  std::vector<BlockState> states_;
  std::vector<Part> parts_;
  std::vector<int> trunks_;
  std::vector<int> leaves_;
};

}  // namespace orrery::generation
