#pragma once

#include "net/replication/tracked.hpp"

namespace orrery {
struct SealedTick;
}

// How components show on clients: as metadata, and as the number in the spawn packet.
namespace orrery::net {

class EntityReplica;

/// Brings each entity's looks up to date with the tick. The replica already has the tick's identities and avatars.
void apply_looks(const SealedTick& tick, EntityReplica& entities);

void show_settings(Tracked& player, const ClientSettings& settings);

}  // namespace orrery::net
