#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "worlds/mobs/paths/terrain.hpp"

namespace orrery {

struct FoundPath {
  /// From the end back to the first step. If the goal was not reached, it ends as near as the search came.
  std::vector<BlockPos> places;
  bool reached = false;
  std::size_t nodes_visited = 0;
};

/// A* over the places where a walker can stand. It keeps only its memory from one search to the next.
class PathSearch {
 public:
  /// No search visits more.
  static constexpr std::size_t max_visits = 640;

  FoundPath find(Terrain& terrain, BlockPos start, BlockPos goal, std::size_t most_visits);

 private:
  using Index = std::uint16_t;
  /// Each visit adds at most eight nodes, so the table is never full.
  static constexpr std::size_t slot_count = 8192;
  static_assert(max_visits * 8 + 1 < slot_count);

  struct Node {
    BlockPos at;
    std::int32_t cost = 0;
    Index parent = 0;
    bool visited = false;
  };

  void offer(BlockPos at, Index parent, std::int32_t cost);
  void visit(Terrain& terrain, Index index);

  BlockPos goal_;
  std::vector<Node> nodes_;
  /// A heap of estimates and nodes, the least on top. A node is in it again for each cheaper way to it.
  std::vector<std::pair<std::int32_t, Index>> frontier_;
  /// Open addressing by place: a node's index plus 1, or 0.
  std::array<Index, slot_count> slots_{};
};

}  // namespace orrery
