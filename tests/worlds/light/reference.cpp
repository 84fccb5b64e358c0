#include "tests/worlds/light/reference.hpp"

#include <fmt/core.h>

#include "worlds/data/blocks.hpp"

namespace orrery::testing {
namespace {

struct Cell {
  BlockPos at;
  const Column* column;
  BlockState state;
  int level = 0;
};

/// Its cells run along x, then z, then down from the top.
class Grid {
 public:
  Grid(const ColumnFinder& find_column, BlockPos min, BlockPos max)
      : min_(min), max_(max), row_(max.x - min.x + 1), layer_(row_ * (max.z - min.z + 1)) {
    for (int y = max.y; y >= min.y; --y) {
      for (int z = min.z; z <= max.z; ++z) {
        const Column* column = nullptr;
        for (int x = min.x; x <= max.x; ++x) {
          column = column == nullptr || x % 16 == 0 ? find_column({x >> 4, z >> 4}) : column;
          cells_.push_back({{x, y, z}, column, column->block({x, y, z})});
        }
      }
    }
  }

  std::string first_difference(LightLayer layer, bool has_sources) {
    std::vector<Cell*> queue;
    for (Cell& cell : cells_) {
      cell.level = has_sources ? own_level(cell, layer) : 0;
      queue.push_back(&cell);
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
      light_neighbours(*queue[next], queue);
    }
    for (const auto& [at, column, state, level] : cells_) {
      if (const int found = column->light_of(layer, at.y >> 4)->get(at.cell()); found != level) {
        return fmt::format("{} light at {} {} {} is {} instead of {}", layer == LightLayer::sky ? "sky" : "block", at.x,
                           at.y, at.z, found, level);
      }
    }
    return "";
  }

 private:
  Cell* find(BlockPos at) {
    const bool inside =
        at.x >= min_.x && at.x <= max_.x && at.y >= min_.y && at.y <= max_.y && at.z >= min_.z && at.z <= max_.z;
    return inside ? &cells_[(max_.y - at.y) * layer_ + (at.z - min_.z) * row_ + at.x - min_.x] : nullptr;
  }

  int own_level(const Cell& cell, LightLayer layer) {
    if (layer == LightLayer::block) {
      return data::light_emission(cell.state);
    }
    const Cell* above = find(cell.at.beside(Face::up));
    const bool open = above == nullptr || (above->level == 15 && data::light_opacity(cell.state) == 0 &&
                                           !data::faces_block_light(above->state, cell.state, Face::down));
    return open ? 15 : 0;
  }

  void light_neighbours(const Cell& from, std::vector<Cell*>& queue) {
    if (from.level == 0) {
      return;
    }
    for (const Face face : all_faces) {
      Cell* to = find(from.at.beside(face));
      if (to == nullptr || to->level >= from.level) {
        continue;
      }
      const int level = from.level - std::max(1, data::light_opacity(to->state));
      if (level > to->level && !data::faces_block_light(from.state, to->state, face)) {
        to->level = level;
        queue.push_back(to);
      }
    }
  }

  BlockPos min_;
  BlockPos max_;
  int row_;
  int layer_;
  std::vector<Cell> cells_;
};

}  // namespace

std::string first_wrong_light(const ColumnFinder& find_column, BlockPos min, BlockPos max, bool has_sky) {
  Grid grid(find_column, min, max);
  const std::string sky = grid.first_difference(LightLayer::sky, has_sky);
  return sky.empty() ? grid.first_difference(LightLayer::block, true) : sky;
}

}  // namespace orrery::testing
