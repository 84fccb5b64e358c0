#pragma once

#include "worlds/anvil/remarks.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/model/column.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery::anvil {

/// Most chunks of a natural world are not: the game has only begun to generate them.
bool is_finished(const nbt::Compound& chunk);

/// The blocks, biomes and stored light of a chunk that a game from 1.18 to 26.1 saved, under today's names. An unknown
/// block becomes stone and an unknown biome the dimension's plainest, each with a remark. Throws MalformedData with the
/// cause for damage, and for any other version.
Column read_chunk_terrain(const nbt::Compound& chunk, const data::DimensionType& dimension, Remarks& remarks);

/// A chunk's `sections`.
nbt::List write_chunk_terrain(const Column& column, bool has_sky);

}  // namespace orrery::anvil
