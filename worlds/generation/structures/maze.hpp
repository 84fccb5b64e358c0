#pragma once

#include <cstddef>
#include <vector>

#include "runtime/base/random.hpp"
#include "worlds/generation/structures/blueprint.hpp"

// A tree of rooms on a grid of 7 x 7, so that each can be reached. A room's walls are at 5 from its origin, and the
// middle three blocks of each are clear for a way through. A dead end faces away from its door, and may reach to z 10.
namespace orrery::generation {

struct Chamber {
  /// An earlier one. The first is its own parent.
  std::size_t parent = 0;
  /// From the parent to here.
  Face heading = Face::south;
  int depth = 0;
  bool dead_end = true;

  // The builder fills in the rest.

  const Blueprint* room = nullptr;
  /// For a room that is only a junction, with walls at 2: it leads from there to 5, and is laid towards each neighbour.
  const Blueprint* arm = nullptr;
  /// Laid from the parent's origin. It cuts through the walls of both.
  const Blueprint* way_in = nullptr;
  /// How far its floor lies below the parent's.
  int drop = 0;
};

/// The first chamber has four neighbours, so there are at least four dead ends.
std::vector<Chamber> grow_maze(Random& random, std::size_t count);

std::vector<Piece> lay_maze(const std::vector<Chamber>& chambers, BlockPos middle, int spacing_blocks);

}  // namespace orrery::generation
