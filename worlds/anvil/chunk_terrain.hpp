#pragma once

#include "worlds/data/registries.hpp"
#include "worlds/model/column.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery::anvil {

struct ChunkTerrain {
  ChunkPos at;
  /// Most chunks of a natural world are not: the game has only begun to generate them.
  bool finished = false;
  /// With the light that was stored.
  Column column;
};

/// Reads the blocks, biomes and light of a chunk that a game from 1.18 to 26.1 saved, under today's names. Throws
/// MalformedData with the cause for any other version, and for a block or a biome that is unknown.
ChunkTerrain read_chunk_terrain(const nbt::Compound& chunk, const data::DimensionType& dimension);

}  // namespace orrery::anvil
