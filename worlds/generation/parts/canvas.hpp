#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "worlds/data/blocks.hpp"
#include "worlds/generation/parts/fixture.hpp"
#include "worlds/model/column.hpp"

namespace orrery::generation {

/// One chunk while it is painted, in the world's coordinates. What falls outside it is dropped, so a feature that
/// crosses a border is simply drawn whole by each chunk that it touches.
class Canvas {
 public:
  static constexpr int columns = 256;

  /// Starts as air.
  Canvas(std::string_view dimension_type, ChunkPos at);

  ChunkPos chunk() const { return {min_.x >> 4, min_.z >> 4}; }
  BlockPos min() const { return min_; }
  BlockPos max() const { return {min_.x + 15, min_.y + height_ - 1, min_.z + 15}; }
  bool has_sky() const { return has_sky_; }
  bool holds(BlockPos at) const {
    return at.chunk() == chunk() && static_cast<unsigned>(at.y - min_.y) < static_cast<unsigned>(height_);
  }

  /// Air outside.
  BlockState get(BlockPos at) const { return holds(at) ? states_[index_of(at)] : BlockState::air; }
  bool is(BlockPos at, Block block) const { return data::block_of(get(at)) == block; }
  bool is_air(BlockPos at) const { return get(at) == BlockState::air; }
  void set(BlockPos at, BlockState state) {
    if (holds(at)) {
      states_[index_of(at)] = state;
    }
  }
  void set(BlockPos at, Block block) { set(at, data::default_state(block)); }

  /// It must be in the chunk.
  void add(const Fixture& fixture) { fixtures_.push_back(fixture); }
  const std::vector<Fixture>& fixtures() const { return fixtures_; }

  /// By `column_of`.
  std::span<BlockState, columns> layer(int y) {
    return std::span<BlockState, columns>(&states_[index_of({0, y, 0})], columns);
  }
  static int column_of(int x, int z) { return (z & 15) << 4 | (x & 15); }
  /// Calls `visit(x, z)`.
  void for_each_column(auto&& visit) const {
    for (int column = 0; column < columns; ++column) {
      visit(min_.x + (column & 15), min_.z + (column >> 4));
    }
  }

  /// Of the 4 x 4 x 4 blocks around a place in the chunk.
  Biome biome(BlockPos at) const { return biomes_[(at.y - min_.y) >> 4][biome_cell_of(at)]; }
  /// Calls `choose(x, z)` with the middle of each 4 x 4 columns, and gives them that biome from `low` to `high`.
  void paint_biomes(int low, int high, auto&& choose) {
    for (int cell = 0; cell < 16; ++cell) {
      BlockPos at{min_.x + cell % 4 * 4 + 2, low, min_.z + cell / 4 * 4 + 2};
      for (const Biome biome = choose(at.x, at.z); at.y <= high; at.y += 4) {
        biomes_[(at.y - min_.y) >> 4][biome_cell_of(at)] = biome;
      }
    }
  }

  /// The lowest first.
  std::span<const BlockState> states() const { return states_; }
  std::span<const Biomes> biomes() const { return biomes_; }

 private:
  std::size_t index_of(BlockPos at) const {
    return static_cast<std::size_t>(at.y - min_.y) * columns + column_of(at.x, at.z);
  }
  static int biome_cell_of(BlockPos at) { return (at.y & 12) << 2 | (at.z & 12) | (at.x & 12) >> 2; }

  BlockPos min_;
  int height_;
  bool has_sky_;
  std::vector<BlockState> states_;
  std::vector<Biomes> biomes_;
  std::vector<Fixture> fixtures_;
};

/// Bedrock at `y`, thinning out over the four layers in the direction of `step`.
void paint_bedrock(Canvas& canvas, std::int64_t seed, int y, int step);

/// Up to `top`, turns sand that would fall into sandstone, and gravel into `rock`.
void firm_up_overhangs(Canvas& canvas, int top, Block rock);

/// A plant of `length` blocks from `root` on, all `stem` but for the `tip`. It stops early at anything but `medium`.
void paint_stalk(Canvas& canvas, BlockPos root, Face towards, int length, BlockState stem, BlockState tip,
                 BlockState medium = BlockState::air);

}  // namespace orrery::generation
