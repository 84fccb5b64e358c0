#pragma once

#include <map>
#include <vector>

#include "runtime/base/bytes.hpp"
#include "worlds/model/column.hpp"

namespace orrery::testing {

/// Throws the rule that a packet breaks.
inline void require(bool condition, const char* rule) {
  if (!condition) {
    throw MalformedData(rule);
  }
}

/// An overworld chunk as a client holds it, decoded without any of the server's code.
struct ModelChunk {
  static constexpr int min_section = -4;
  static constexpr int section_count = 24;

  struct Cube {
    int non_air_count = 0;
    int fluid_count = 0;
    /// One value stands for all.
    std::vector<std::uint16_t> blocks;
    std::vector<std::uint16_t> biomes;
  };

  /// Reads a chunk packet from after its position. As in the game, light that it leaves out stays as it was.
  void read(ByteReader& in);
  void read_light(ByteReader& in);

  BlockState block(BlockPos at) const;
  void set_block(BlockPos at, BlockState state);
  bool has_blocks_of(const Column& column) const;
  bool has_light_of(const Column& column) const;

  std::map<int, std::vector<std::uint16_t>> heightmaps;
  std::vector<Cube> sections;
  /// By position within the chunk.
  std::map<BlockPos, BlockEntityKind> block_entities;
  /// By layer and index. Sky that was never sent is bright.
  std::array<std::map<std::size_t, Light::Nibbles>, 2> light;
};

}  // namespace orrery::testing
