#pragma once

#include "worlds/commands/tasks.hpp"
#include "worlds/store/view.hpp"

namespace orrery {

/// The chunks that must be loaded for the filter to see all that it could match. Empty if it wants only players, who
/// are always loaded, or if its area has no bound or is too large to load.
std::vector<ChunkPos> chunks_to_search(const EntityFilter& filter);

tasks::Sighting sighting_of(const View& view, EntityId entity);

/// `request` tells apart two random choices in one tick.
tasks::Found find_entities(const View& view, const tasks::FindEntities& task, RequestId request);

}  // namespace orrery
