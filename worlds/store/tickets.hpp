#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// Keeps the chunks from `min` to `max` loaded for the next few seconds, and says whether all are loaded now.
/// If they are not, ask again on a later tick: a tick never waits.
bool require_chunks(Tx& tx, ChunkPos min, ChunkPos max);

inline bool require_chunk(Tx& tx, ChunkPos at) {
  return require_chunks(tx, at, at);
}

/// Has the chunks around `at` loaded without letting them tick, so that work at the edge cannot push the edge outward.
void hold_chunks_around(Tx& tx, ChunkPos at);

/// As `require_chunk`, and waits for its neighbours too, so that blocks changed in it update those beside them at once.
bool require_surrounded_chunk(Tx& tx, ChunkPos at);

}  // namespace orrery
