#pragma once

#include "worlds/store/tx.hpp"

namespace orrery {

/// Spawns a mob as nature makes it, with the looks of its biome. Some that do not lead their pack are young.
EntityId spawn_wild(Tx& tx, EntityKind kind, BlockPos at, bool leads_pack, Random& random);

}  // namespace orrery
