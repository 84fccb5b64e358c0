#pragma once

#include <deque>

#include "worlds/model/inputs.hpp"
#include "worlds/tick/units.hpp"

// The phases of a tick. In the entities phase a unit that throws costs only its entity's turn. In any other, it ends
// the phase, and the items behind it run on the next tick.

namespace orrery {

struct InputQueue {
  std::deque<Input> waiting;
  /// Set once the world is being deleted.
  WorldId refuge = WorldId::none;
  bool stopping = false;
  /// How much longer a world that has just woken holds its time for its forced chunks.
  std::int32_t waking_ticks = 0;

  ORRERY_FIELDS(waiting, refuge, stopping, waking_ticks)
  bool winding_down() const { return stopping || refuge != WorldId::none; }
};

/// Inputs, then travellers whose chunks are ready, then commands' orders.
void run_input_phase(Units& units, InputQueue& queue);
/// The systems phase: waiting block updates, scheduled ticks, block events and random ticks, then light.
/// False if a unit threw.
bool run_block_systems(Units& units, const WorldStore& store);
void run_light_system(Units& units);
void run_services_phase(Units& units, const WorldStore& store);
enum class Movers : std::uint8_t { all, players };
void run_entities_phase(Units& units, Movers movers);
/// Mobs come and go only while time passes; what has expired is removed in any case.
void run_population_phase(Units& units, bool time_passes);
/// Finds in the log whose health, food or level has changed, and which holders have ended.
/// It comes before the departures.
void report_to_scoreboard(Units& units);
/// The part of the close phase that comes before the log is sealed.
void send_departures(Units& units);

/// False if an order threw.
bool run_orders(Units& units);
/// For a server that is stopping: every task fails where it has got to, since one may take minutes. Flushes stay.
void cancel_tasks(Tx& tx);
void queue_order(Tx& tx, Order order);

}  // namespace orrery
