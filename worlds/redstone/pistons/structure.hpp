#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/view.hpp"

namespace orrery {

inline constexpr std::size_t push_limit_blocks = 12;

/// One stroke of a piston.
struct Stroke {
  BlockPos piston;
  Face facing{};
  bool sticky = false;
  bool extending = false;

  BlockPos head() const { return piston.beside(facing); }
  Face motion() const { return extending ? facing : opposite(facing); }
};

/// Room for all that one stroke moves, or for all that it breaks: one block in front of each.
struct PushedBlocks {
  std::array<PlacedBlock, push_limit_blocks> blocks;
  std::size_t count = 0;

  const PlacedBlock* begin() const { return blocks.data(); }
  const PlacedBlock* end() const { return blocks.data() + count; }
  /// `count` if it is not among them.
  std::size_t index_of(BlockPos at) const {
    return std::find_if(begin(), end(), [at](PlacedBlock block) { return block.at == at; }) - begin();
  }
  bool contains(BlockPos at) const { return index_of(at) < count; }
};

/// Both in the order in which the game deals with them: the foremost first.
struct PushedStructure {
  PushedBlocks moved;
  PushedBlocks broken;
};

/// None if the structure is stuck or too big. For a pull, the head must be gone already.
std::optional<PushedStructure> find_structure(const View& view, const Stroke& stroke);

}  // namespace orrery
