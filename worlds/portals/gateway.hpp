#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/store/tx.hpp"

// End gateways, which lead from the main island to the outer ones and back.
namespace orrery {

inline constexpr int gateway_count = 20;

/// Builds the main island's gateway for the victory after `victories` others. False while its chunks are on their way.
bool open_gateway(Tx& tx, int victories);

/// The block's `entity_inside` hook. It only takes note.
void touch_gateway(Tx& tx, PlacedBlock gateway, EntityId entity);
/// Its `tick` hook, which ends the beam of a new one.
void mature_gateway(Tx& tx, PlacedBlock gateway);

/// For a pearl, before it flies: whether a gateway has it, or takes it on this tick's path.
bool is_caught_by_gateway(Tx& tx, EntityId pearl);

/// One tick for each entity that is passing through: it waits for the far side's chunks, or comes out there.
void run_gateway_passages(Tx& tx);

}  // namespace orrery
