#include "worlds/generation/flora/grove.hpp"

#include <utility>

#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"

namespace orrery::generation {
namespace {

constexpr int decaying_distance = 7;

/// The distance is the first property of leaves, and 7 is its default.
BlockState leaves_at_distance(BlockState leaves, int distance) {
  const int stride = static_cast<int>(data::state_count(data::block_of(leaves))) / decaying_distance;
  return static_cast<BlockState>(static_cast<int>(leaves) - (decaying_distance - distance) * stride);
}

}  // namespace

Grove::Grove(BlockPos min, BlockPos max)
    : min_(min),
      max_(max),
      row_(max.x - min.x + 3),
      layer_(row_ * (max.z - min.z + 3)),
      states_(static_cast<std::size_t>(layer_) * (max.y - min.y + 3)),
      parts_(states_.size()) {}

void Grove::add(const TreeBlock& block) {
  if (!holds(block.at)) {
    return;
  }
  const int index = index_of(block.at);
  if (block.trunk && parts_[index] != Part::trunk) {
    parts_[index] = Part::trunk;
    trunks_.push_back(index);
  } else if (parts_[index] != Part::none) {
    return;
  } else if (data::is_leaves(block.state)) {
    parts_[index] = Part::loose_leaves;
    leaves_.push_back(index);
  } else {
    parts_[index] = Part::other;
  }
  states_[index] = block.state;
}

void Grove::settle_leaves() {
  // The stem of a huge mushroom is a trunk, but no log.
  std::vector<int> reached;
  for (const int index : trunks_) {
    if (data::block_of(states_[index]) != blocks::mushroom_stem) {
      reached.push_back(index);
    }
  }
  for (int distance = 1; distance < decaying_distance; ++distance) {
    for (const int from : std::exchange(reached, {})) {
      for (const int index : {from - 1, from + 1, from - row_, from + row_, from - layer_, from + layer_}) {
        if (parts_[index] == Part::loose_leaves) {
          parts_[index] = Part::other;
          states_[index] = leaves_at_distance(states_[index], distance);
          reached.push_back(index);
        }
      }
    }
  }
  for (const int index : leaves_) {
    if (parts_[index] == Part::loose_leaves) {
      parts_[index] = Part::none;
      states_[index] = BlockState::air;
    }
  }
}

std::vector<TreeBlock> Grove::blocks() const {
  std::vector<TreeBlock> found;
  for (int y = min_.y; y <= max_.y; ++y) {
    for (int z = min_.z; z <= max_.z; ++z) {
      for (int x = min_.x; x <= max_.x; ++x) {
        if (const int index = index_of({x, y, z}); parts_[index] != Part::none) {
          found.push_back({{x, y, z}, states_[index], parts_[index] == Part::trunk});
        }
      }
    }
  }
  return found;
}

}  // namespace orrery::generation
