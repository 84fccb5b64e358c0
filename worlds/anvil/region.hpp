#pragma once

#include <optional>

#include "runtime/base/bytes.hpp"
#include "worlds/model/nbt.hpp"

/// The game's own world format.
namespace orrery::anvil {

/// A region is 32 x 32 chunks, numbered along x first.
inline constexpr int chunks_per_region = 1024;
/// Hundreds of times what the game writes for a chunk.
inline constexpr std::size_t max_chunk_bytes = std::size_t{32} * 1024 * 1024;

/// One chunk of a region file, or none if the file has none there; an empty file has none at all. Throws MalformedData
/// with the cause for a chunk that is damaged, is compressed with LZ4 or lies in a file of its own.
std::optional<nbt::Compound> read_region_chunk(ByteSpan region, int index);

}  // namespace orrery::anvil
