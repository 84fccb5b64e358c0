#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "runtime/base/bytes.hpp"
#include "worlds/tick/world_image.hpp"

// The layout of a trace, which docs/replay.md describes. Only its writer and its reader need this.

namespace orrery::replay {

inline constexpr std::string_view trace_magic = "OrreryTrace\n";
/// Rises when an earlier Orrery could misread what this one writes.
inline constexpr std::uint16_t trace_version = 1;

namespace parts {

/// Some chunks of the next Start, so that no block need hold a whole world.
struct Terrain {
  std::vector<PlacedColumn> chunks;
  ORRERY_FIELDS(chunks)
};

struct Start {
  /// Without its chunks.
  StoreImage store;
  Carryover carryover;
  /// Names the digests from here on, so that a trace outlives the coming of a new table.
  std::vector<std::string> tables;
  std::vector<std::uint64_t> digests;
  ORRERY_FIELDS(store, carryover, tables, digests)
};

struct Tick {
  TickInputs inputs;
  std::vector<ChunkPos> unloaded;
  std::uint64_t failures = 0;
  std::vector<std::uint64_t> digests;
  ORRERY_FIELDS(inputs, unloaded, failures, digests)
};

struct End {
  std::string reason;
  ORRERY_FIELDS(reason)
};

}  // namespace parts

using Part = std::variant<parts::Terrain, parts::Start, parts::Tick, parts::End>;

/// One checksummed record, in which chunks that share a Column store it once. Throws std::length_error if it could
/// not be read back.
Bytes encode_block(std::uint64_t number, std::vector<Part> parts);

/// Throws MalformedData, also if the block has another number.
std::vector<Part> decode_block(std::uint64_t number, ByteSpan record);

}  // namespace orrery::replay
