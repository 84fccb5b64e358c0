#pragma once

#include "net/replication/notes.hpp"
#include "net/replication/scene.hpp"

// Changes go to those who knew the entity when the tick began; anyone else is introduced to it as it ends.
namespace orrery::net {

/// Entities that came or went, and changes of metadata and equipment.
void broadcast_entity_changes(Scene& scene);

/// All movement since the last call.
void broadcast_entity_moves(Scene& scene);

std::vector<EntityNotes> note_entities(const EntityReplica& entities);
/// Shows a baseline's entities as clients know them. Throws MalformedData if the notes are of others.
void resume_entities(const std::vector<EntityNotes>& notes, Scene& scene);

}  // namespace orrery::net
