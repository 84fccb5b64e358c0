#pragma once

#include <optional>

#include "worlds/model/parcel.hpp"
#include "worlds/store/tx.hpp"

// The far side of a portal.
namespace orrery {

/// How the traveller stands in the nearest nether portal, which is built if there is none. None while chunks are on
/// their way: ask again on a later tick. The arrival needs a placement and a crossing.
std::optional<Body> come_out_of_nether_portal(Tx& tx, const Arrival& arrival);

/// The same for the end's obsidian platform, which is built anew.
std::optional<Body> come_out_on_end_platform(Tx& tx);

/// Keeps the chunks within reach loaded and ticking. False while any is on its way; a damaged one is not waited for.
bool require_around(Tx& tx, BlockPos at, int reach_blocks);

/// Keeps a chunk loaded and ticking, across a restart too.
void hold_for_portal(Tx& tx, ChunkPos at, PortalTicket ticket);

}  // namespace orrery
