#include "worlds/generation/structures/maze.hpp"

#include <algorithm>
#include <cstdlib>

namespace orrery::generation {

std::vector<Chamber> grow_maze(Random& random, std::size_t count) {
  constexpr int grid_radius = 3;
  std::vector<Chamber> chambers(1);
  std::vector<BlockPos> cells(1);
  const auto branch = [&](std::size_t from, Face heading) {
    const BlockPos cell = cells[from].beside(heading);
    if (std::max(std::abs(cell.x), std::abs(cell.z)) <= grid_radius && std::ranges::find(cells, cell) == cells.end()) {
      chambers[from].dead_end = false;
      chambers.push_back({from, heading, chambers[from].depth + 1});
      cells.push_back(cell);
    }
  };
  for (const Face heading : horizontal_faces) {
    branch(0, heading);
  }
  while (chambers.size() < count) {
    // The later of two, and often straight on, which makes long wings.
    const int size = static_cast<int>(chambers.size());
    const int one = random.below(size);
    const auto from = static_cast<std::size_t>(std::max(one, random.below(size)));
    branch(from, random.below(3) == 0 ? chambers[from].heading : horizontal_faces[random.below(4)]);
  }
  return chambers;
}

std::vector<Piece> lay_maze(const std::vector<Chamber>& chambers, BlockPos middle, int spacing_blocks) {
  std::vector<Piece> pieces{{chambers.front().room, middle}};
  for (std::size_t index = 1; index < chambers.size(); ++index) {
    const Chamber& chamber = chambers[index];
    const BlockPos at = pieces[chamber.parent].origin.beside(chamber.heading, spacing_blocks).below(chamber.drop);
    pieces.push_back({chamber.room, at, chamber.heading});
  }
  for (std::size_t index = 1; index < chambers.size(); ++index) {
    const Chamber& chamber = chambers[index];
    const BlockPos from = pieces[chamber.parent].origin;
    for (const Piece& piece : {Piece{chambers[chamber.parent].arm, from, chamber.heading},
                               Piece{chamber.arm, pieces[index].origin, opposite(chamber.heading)},
                               Piece{chamber.way_in, from, chamber.heading}}) {
      if (piece.blueprint != nullptr) {
        pieces.push_back(piece);
      }
    }
  }
  return pieces;
}

}  // namespace orrery::generation
