#include "worlds/mobs/paths/search.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace orrery {
namespace {

// In tenths of a block.
constexpr std::int32_t straight_cost = 10;
constexpr std::int32_t diagonal_cost = 14;
constexpr std::int32_t climb_cost = 5;
constexpr std::int32_t water_cost = 80;

std::int32_t cost_between(BlockPos from, BlockPos to) {
  const int x = std::abs(to.x - from.x);
  const int z = std::abs(to.z - from.z);
  return straight_cost * std::abs(x - z) + diagonal_cost * std::min(x, z) + climb_cost * std::abs(to.y - from.y);
}

}  // namespace

void PathSearch::offer(BlockPos at, Index parent, std::int32_t cost) {
  std::size_t slot =
      scramble(ChunkPos{at.x, at.z}.packed() + golden_step * static_cast<std::uint32_t>(at.y)) % slot_count;
  while (slots_[slot] != 0 && nodes_[slots_[slot] - 1].at != at) {
    slot = (slot + 1) % slot_count;
  }
  if (slots_[slot] == 0) {
    nodes_.push_back({at, cost, parent});
    slots_[slot] = static_cast<Index>(nodes_.size());
  } else if (Node& known = nodes_[slots_[slot] - 1]; !known.visited && cost < known.cost) {
    known = {at, cost, parent};
  } else {
    return;
  }
  // As in the game, overrating what is left gives up a little of the path's shortness for far fewer visits.
  frontier_.emplace_back(cost + cost_between(at, goal_) * 3 / 2, static_cast<Index>(slots_[slot] - 1));
  std::ranges::push_heap(frontier_, std::greater{});
}

void PathSearch::visit(Terrain& terrain, Index index) {
  nodes_[index].visited = true;
  const Node node = nodes_[index];
  const auto take = [&](Step step) {
    offer(step.to, index, node.cost + cost_between(node.at, step.to) + (step.wet ? water_cost : 0));
  };
  std::array<bool, horizontal_faces.size()> level{};
  for (std::size_t side = 0; side < level.size(); ++side) {
    if (const auto step = terrain.step(node.at, horizontal_faces[side])) {
      take(*step);
      level[side] = step->to.y == node.at.y;
    }
  }
  // No corner is cut.
  for (std::size_t side = 0; side < level.size(); ++side) {
    if (const std::size_t next = (side + 1) % level.size(); level[side] && level[next]) {
      const BlockPos corner = node.at.beside(horizontal_faces[side]).beside(horizontal_faces[next]);
      if (const Footing there = terrain.footing(corner); there.kind == Footing::Kind::firm) {
        take({corner, there.wet});
      }
    }
  }
}

FoundPath PathSearch::find(Terrain& terrain, BlockPos start, BlockPos goal, std::size_t most_visits) {
  goal_ = goal;
  nodes_.clear();
  frontier_.clear();
  slots_.fill(0);
  offer(start, 0, 0);

  FoundPath path;
  Index nearest = 0;
  while (!frontier_.empty() && !path.reached && path.nodes_visited < std::min(most_visits, max_visits)) {
    std::ranges::pop_heap(frontier_, std::greater{});
    const Index index = frontier_.back().second;
    frontier_.pop_back();
    if (nodes_[index].visited) {
      continue;
    }
    const BlockPos at = nodes_[index].at;
    // One who is chased may be in mid-jump.
    path.reached = at == goal || at.above() == goal;
    nearest = path.reached || cost_between(at, goal) < cost_between(nodes_[nearest].at, goal) ? index : nearest;
    ++path.nodes_visited;
    visit(terrain, index);
  }
  for (Index index = nearest; index != 0; index = nodes_[index].parent) {
    path.places.push_back(nodes_[index].at);
  }
  return path;
}

}  // namespace orrery
