#pragma once

#include "worlds/model/inputs.hpp"
#include "worlds/model/snapshot.hpp"
#include "worlds/store/tx.hpp"

// Between a world's tables and its records, both ways.

namespace orrery {

/// As Snapshot::record.
WorldRecord world_record_of(const View& view);
WorldSummary summary_of(const Snapshot& snapshot, std::uint64_t digest);
ChunkContents contents_of(const View& view, ChunkPos at);
PlayerRecord resident_record_of(const View& view, EntityId player);

void restore_world(Tx& tx, const SavedWorld& saved);
void restore_chunk(Tx& tx, const results::LoadedChunk& chunk);
/// The chunk must hold no player.
void unload_chunk(Tx& tx, ChunkPos at);

}  // namespace orrery
