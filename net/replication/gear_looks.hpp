#pragma once

#include "net/replication/tracked.hpp"
#include "worlds/model/decor.hpp"
#include "worlds/model/missiles.hpp"
#include "worlds/model/tackle.hpp"

namespace orrery {
struct SealedTick;
}

// How decorations, tridents, rockets, bobbers and leads show. Each sets only entries that the entity's kind has.
namespace orrery::net {

class EntityReplica;

void show(Tracked& entity, const Hanging& hanging);
void show(Tracked& entity, const Stand& stand);
void show(Tracked& entity, const Spent& spent);
void show_missile(Tracked& entity, const Projectile& projectile);

/// For the components that name another entity, which clients know by its wire id.
void follow_lines(const SealedTick& tick, EntityReplica& entities);

}  // namespace orrery::net
