#pragma once

#include <map>
#include <string>

#include "runtime/base/bytes.hpp"
#include "worlds/model/geometry.hpp"
#include "worlds/model/nbt.hpp"

// Pieces of worlds as the game saves them, put together without the code that exports.
namespace orrery::testing {

/// A compound as commands spell it.
nbt::Compound snbt(const std::string& text);

/// Stone, with `second` in the cell at x 1 of the section at y 0.
nbt::Compound chunk_with(const std::string& second, int version, ChunkPos at = {3, 0});

/// The game's compressions are 1 to 4.
Bytes packed_tree(const nbt::Compound& tree, int compression);

struct PackedChunk {
  int compression = 2;
  Bytes bytes;
};
/// By their numbers, each from the start of a sector. The last sector is not filled up.
Bytes region_of(const std::map<int, PackedChunk>& chunks);
/// A region file with one chunk, number 3.
Bytes region_with(const nbt::Compound& chunk, int compression);

// From 1.18. All are in chunk 3, 0.
/// A chest with all kinds of item, a sign, a furnace, a banner and pending ticks.
nbt::Compound furnished_chunk();
/// A chunk of `entities/`.
nbt::Compound old_entities();
nbt::Compound old_player();
/// The `Data` of level.dat.
nbt::Compound old_level();

}  // namespace orrery::testing
