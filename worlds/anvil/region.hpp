#pragma once

#include <functional>
#include <optional>

#include "worlds/anvil/packing.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery::anvil {

/// A region is 32 x 32 chunks, numbered along x first.
inline constexpr int region_side_bits = 5;
inline constexpr int chunks_per_region = 1024;

constexpr ChunkPos region_of(ChunkPos chunk) {
  return {chunk.x >> region_side_bits, chunk.z >> region_side_bits};
}

constexpr ChunkPos chunk_in_region(ChunkPos region, int index) {
  constexpr int side = 1 << region_side_bits;
  return {region.x * side + index % side, region.z * side + index / side};
}

struct RegionSource {
  /// Fewer bytes where the file ends.
  std::function<Bytes(std::size_t offset, std::size_t size)> read;
  /// The `.mcc` file of a chunk that was too large for its region.
  std::function<Bytes(int index)> read_own_file;
};

/// One chunk of a region file, or none if the file has none there; an empty file has none at all. Throws MalformedData
/// with the cause for a chunk that is damaged.
std::optional<nbt::Compound> read_region_chunk(const RegionSource& region, int index);
/// For a region in memory, which has no `.mcc` files.
std::optional<nbt::Compound> read_region_chunk(ByteSpan region, int index);

/// Lays out a region file a chunk at a time.
class RegionWriter {
 public:
  struct Placed {
    std::size_t offset = 0;
    Bytes sectors;
    /// For its `.mcc` file. Empty for a chunk that fits the region.
    Bytes own_file;
  };
  Placed add(int index, const nbt::Compound& chunk);
  /// It goes at the file's start.
  const Bytes& header() const { return header_; }

 private:
  static constexpr std::size_t header_bytes = 8192;
  Bytes header_ = Bytes(header_bytes);
  std::size_t end_ = header_bytes;
};

}  // namespace orrery::anvil
