#pragma once

#include "worlds/blocks/placed_block.hpp"
#include "worlds/model/timer.hpp"
#include "worlds/store/tx.hpp"

// A place has one timer of each kind and detail. Asking for one that is pending for the same block does nothing.
namespace orrery {

/// Sets a timer in a loaded chunk. Of those due on one tick, lower priorities run first, then those set earlier.
void set_timer(Tx& tx, TimerKey key, Block block, int delay_ticks, int priority = 0);

/// The block's `tick` hook runs after the delay. The game's priorities go from -3 to 3.
void schedule_tick(Tx& tx, PlacedBlock block, int delay_ticks, int priority = 0);
bool has_scheduled_tick(const View& view, PlacedBlock block);
/// Whether its scheduled tick is still to run on this game tick.
bool tick_is_due(const View& view, PlacedBlock block);

/// The block's `event` hook runs after the scheduled ticks: on this game tick, unless those are over.
void queue_event(Tx& tx, PlacedBlock block, std::uint8_t detail);

/// The block's `serve` hook runs in a services phase: with no delay, in the next to start. A pending step stays as it
/// is, so a cooldown is just a step that is some way off.
void wake(Tx& tx, PlacedBlock block, int delay_ticks = 0);
/// As `wake`, but takes the place of a pending step.
void reschedule_service(Tx& tx, PlacedBlock block, int delay_ticks);

/// For a chunk that has not ticked for this long. A timer that was set meanwhile starts again from now.
void postpone_timers(Tx& tx, ChunkPos at, std::uint64_t ticks);

}  // namespace orrery
