#pragma once

#include <span>
#include <string>

#include "worlds/blocks/placed_block.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/nbt.hpp"
#include "worlds/store/tx.hpp"

// What furnaces, campfires and brewing stands share. Each steps once a tick, and sleeps after a step that changes
// nothing: the next would do the same, until its stacks or its state change.
namespace orrery {

/// The first `count` of the row's numbers, each within what a window's property can show.
std::span<std::int32_t> counters_of(BlockEntity& row, std::size_t count);

/// Sets one entry of the row's data, or with null erases it.
void set_data_entry(BlockEntity& row, const std::string& name, const nbt::Tag* value);

/// Remembers what is being cooked or brewed. Returns whether that was something else before.
bool note_ingredient(BlockEntity& row, Item item);

/// For `appeared`.
void wake_if_stocked(Tx& tx, PlacedBlock station, BlockState before, bool by_piston);

/// Writes a step's outcome, and asks for another step if it differs from what was there.
void finish_step(Tx& tx, PlacedBlock station, BlockEntity row);

}  // namespace orrery
