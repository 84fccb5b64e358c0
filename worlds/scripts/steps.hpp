#pragma once

#include "worlds/model/ids.hpp"

// What the tick calls. Without plugins, each returns at once. A handler's failure never ends a phase.

namespace orrery {
class Tx;
}

namespace orrery::scripts {

/// Renews the budgets. It is due before anything else in a tick, and again when the replica changes.
void begin_tick(Tx& tx, bool winds_down);
/// Tells handlers of what has happened, as far as their budgets go. It is due only between units.
void deliver_notices(Tx& tx);
/// Timers that are due, then the `tick` event.
void run_timers(Tx& tx);
/// Areas, and the last notices. It comes before the close phase.
void end_tick(Tx& tx);
/// For a player who is about to be taken out of the world.
void see_off(Tx& tx, EntityId player, bool quits);
/// The same for all who depart on this tick, and their riders.
void see_off_travellers(Tx& tx);

}  // namespace orrery::scripts
