#include "net/admin/api/world_map.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>
#include <utility>

#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"

namespace orrery::net {
namespace {

constexpr unsigned most_cells_across = 160;

/// The first y at or below `at` that is air, or that is not. Below the world if there is none.
int descend(const Column& column, BlockPos at, bool to_air) {
  while (at.y >= column.min_section * 16 && data::is_air(column.block(at)) != to_air) {
    const bool empty = column.sections[(at.y >> 4) - column.min_section]->non_air_count() == 0;
    at.y = (empty ? at.y & ~15 : at.y) - 1;
  }
  return at.y;
}

/// It looks under a roof of bedrock.
BlockPos surface_of(const Column& column, int x, int z) {
  const int top = (column.min_section + static_cast<int>(column.sections.size())) * 16 - 1;
  const BlockPos highest{x, descend(column, {x, top, z}, false), z};
  if (data::block_of(column.block(highest)) != blocks::bedrock) {
    return highest;
  }
  const int floor = descend(column, {x, descend(column, highest, true), z}, false);
  return floor >= column.min_section * 16 ? BlockPos{x, floor, z} : highest;
}

class MapPainter {
 public:
  explicit MapPainter(int cells_per_side) : step_(16 / cells_per_side) {}

  json::object paint(ChunkPos at, const Column& column, std::size_t entities) {
    json::array blocks;
    json::array heights;
    for (int z = step_ / 2; z < 16; z += step_) {
      for (int x = step_ / 2; x < 16; x += step_) {
        const BlockPos surface = surface_of(column, x, z);
        blocks.emplace_back(index_of(data::block_of(column.block(surface))));
        heights.emplace_back(surface.y);
      }
    }
    return {{"x", at.x},
            {"z", at.z},
            {"entities", entities},
            {"blocks", std::move(blocks)},
            {"heights", std::move(heights)}};
  }

  json::array take_palette() { return std::move(palette_); }

 private:
  int index_of(Block block) {
    const auto [entry, added] = indexes_.try_emplace(block, static_cast<int>(indexes_.size()));
    if (added) {
      palette_.emplace_back(data::name_of(block));
    }
    return entry->second;
  }

  int step_;
  std::map<Block, int> indexes_;
  json::array palette_;
};

}  // namespace

json::object map_json(const Survey& survey, ChunkPos center, int radius_chunks) {
  std::map<ChunkPos, std::size_t> entities;
  for (const auto& [kind, chunk] : survey.entities) {
    ++entities[chunk];
  }
  const int cells = static_cast<int>(std::min(16U, std::bit_floor(most_cells_across / (2 * radius_chunks + 1))));
  MapPainter painter(cells);
  json::array chunks;
  for (const auto& [at, column] : survey.columns) {
    if (std::max(std::abs(at.x - center.x), std::abs(at.z - center.z)) <= radius_chunks) {
      chunks.emplace_back(painter.paint(at, *column, entities[at]));
    }
  }
  return {{"cells", cells}, {"chunks", std::move(chunks)}, {"palette", painter.take_palette()}};
}

}  // namespace orrery::net
