#pragma once

#include "worlds/containers/hatch.hpp"

// A hopper's cooldown is its next step. One that finds nothing to do has none, and sleeps until it is woken: by a
// change to its own stacks or state, to the block above or in front or their stacks, or by an item that comes near.
namespace orrery {

/// Moves one item into another block. An empty hopper that receives it waits before it passes it on.
void push_item(Tx& tx, SlotMove move);

/// Wakes the hoppers that could suck the dropped item up.
void offer_to_hoppers(Tx& tx, EntityId item);

}  // namespace orrery
