#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/tx.hpp"

// The slots of vehicles: their windows, and what hoppers do with them.
namespace orrery {

/// Does nothing for an entity that has no window, or for a horse that is not tame.
void open_cargo(Tx& tx, EntityId player, EntityId vehicle);

/// Drops all that any entity has in its `Cargo`.
void spill_cargo(Tx& tx, EntityId vehicle);

// For a hopper's step. Each moves one item, to a vehicle in front or from one above, and returns whether it did.
bool load_vehicle(Tx& tx, PlacedBlock hopper);
bool unload_vehicle(Tx& tx, PlacedBlock hopper);

/// Hoppers sleep, so a boat or a minecart calls this on each tick, and wakes those that have work to do with it.
void call_hoppers(Tx& tx, EntityId vehicle);

/// One tick of a hopper minecart: an item from the container above, or else a stack that lies nearby.
void gather_cargo(Tx& tx, EntityId cart);

}  // namespace orrery
