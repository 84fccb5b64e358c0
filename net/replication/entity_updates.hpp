#pragma once

#include "net/replication/scene.hpp"

// Changes go to those who knew the entity when the tick began; anyone else is introduced to it as it ends.
namespace orrery::net {

/// Entities that came or went, and changes of metadata and equipment.
void broadcast_entity_changes(Scene& scene);

/// All movement since the last call.
void broadcast_entity_moves(Scene& scene);

}  // namespace orrery::net
