#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/tx.hpp"

// The near side of a portal.
namespace orrery {

/// Bosses cannot, nor can the dead.
bool can_use_portals(const View& view, EntityId entity);

/// The `entity_inside` hook of portal blocks. It only takes note: nobody leaves before the next tick.
void touch_portal(Tx& tx, PlacedBlock portal, EntityId entity);

/// For an entity that has just come in a line from `from`, and may be gone. A fast one would skip a portal otherwise.
void stop_at_portal(Tx& tx, EntityId entity, Vec3 from);

/// One tick for an entity with `PortalContact`: it waits, cools down, or is set to leave at this tick's close.
void update_portal_contact(Tx& tx, EntityId entity);

}  // namespace orrery
