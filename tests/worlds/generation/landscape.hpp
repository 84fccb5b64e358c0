#pragma once

#include <map>
#include <memory>
#include <string>

#include "worlds/data/blocks.hpp"
#include "worlds/generation/generator.hpp"
#include "worlds/generation/parts/draft.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery::testing {

/// A generated world, which makes each chunk when it is first looked at.
class Landscape {
 public:
  Landscape(const std::string& generator, std::int64_t seed) : info{.generator = generator, .seed = seed} {}

  const std::shared_ptr<const generation::Draft>& draft(ChunkPos at) {
    auto& known = drafts_[at];
    return known ? known : known = draft_of(info, at);
  }
  const std::shared_ptr<const Column>& lit(ChunkPos at) {
    auto& known = columns_[at];
    return known ? known : known = generate(info, at, [this](ChunkPos near) { return draft(near); });
  }
  BlockState state(BlockPos at) { return draft(at.chunk())->column.block(at); }
  Block block(BlockPos at) { return data::block_of(state(at)); }

  /// Calls `visit(at, state)` for all but air.
  void for_each_block(ChunkPos chunk, auto&& visit) {
    const Column& column = draft(chunk)->column;
    SectionPos place{.x = chunk.x, .z = chunk.z, .y = column.min_section};
    for (const auto& section : column.sections) {
      for (int cell = 0; section->non_air_count() > 0 && cell < cells_per_section; ++cell) {
        if (const BlockState found = section->get(cell); found != BlockState::air) {
          visit(block_in(place, cell), found);
        }
      }
      ++place.y;
    }
  }

  const WorldInfo info;

 private:
  std::map<ChunkPos, std::shared_ptr<const generation::Draft>> drafts_;
  std::map<ChunkPos, std::shared_ptr<const Column>> columns_;
};

/// A chunk well inside each biome of the overworld's surface that lies within 10,000 blocks of the origin.
std::map<Biome, ChunkPos> overworld_biomes(std::int64_t seed);

}  // namespace orrery::testing
