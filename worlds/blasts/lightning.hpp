#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// In a storm, each ticking chunk is struck on one tick in this many.
inline constexpr int lightning_odds = 100'000;

/// Strikes somewhere in the chunk, if rain falls there.
void strike_chunk(Tx& tx, ChunkPos chunk, Random& random);

/// A bolt does its harm on its first tick, and goes on its second. Clients draw and sound the rest.
void update_lightning(Tx& tx, EntityId bolt);

}  // namespace orrery
