#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runtime/base/random.hpp"
#include "worlds/data/ids.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery::generation {

enum class TreeKind : std::uint8_t {
  oak,
  fancy_oak,
  swamp_oak,
  birch,
  tall_birch,
  spruce,
  pine,
  mega_spruce,
  jungle,
  mega_jungle,
  jungle_bush,
  acacia,
  dark_oak,
  pale_oak,
  cherry,
  mangrove,
  azalea,
  brown_mushroom,
  red_mushroom,
  crimson_fungus,
  warped_fungus,
};

/// No block of a tree lies further from its sapling along x or z, or below it...
inline constexpr int tree_reach = 8;
/// ...and none as high as this above it.
inline constexpr int tree_height_limit = 36;

struct TreeBlock {
  /// From the sapling. A 2 x 2 trunk stands on x and z 0 and 1.
  BlockPos at;
  BlockState state{};
  /// Logs and stems: the tree cannot grow if one has no room. Any other block may be left out.
  bool trunk = false;
};

/// What a sapling, propagule, azalea, mushroom or fungus grows into, alone or as one of four in a square. None if it
/// does not grow that way, as a lone dark oak sapling or a square of birch saplings.
std::optional<TreeKind> tree_of(Block sapling, bool square, Random& random);

/// Each place comes once, the lowest first. Leaves have their `distance` from this tree's logs, always under 7.
std::vector<TreeBlock> tree_blocks(TreeKind kind, Random& random);

}  // namespace orrery::generation
