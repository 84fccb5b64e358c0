#pragma once

#include <cstdint>

#include "worlds/store/chunk_table.hpp"

namespace orrery {

/// On some ticks, looks into a few of the active chunks whose Repose is not known. `turn` goes up by one each tick, and
/// should differ between worlds, so that they do not all look at once.
void find_repose(const ChunkTable& chunks, std::uint64_t turn);

}  // namespace orrery
