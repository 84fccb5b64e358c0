#pragma once

#include "worlds/generation/generator.hpp"
#include "worlds/model/inputs.hpp"

namespace orrery {

/// What `generate` gives, with a row for each block that needs one, loot in the chests, and the mobs that come with
/// the land. It is pure. If it has contents, it must be saved as it is handed to its world, so that they come only
/// once.
results::LoadedChunk new_chunk(const WorldInfo& world, ChunkPos at, const DraftSource& drafts = {});

}  // namespace orrery
