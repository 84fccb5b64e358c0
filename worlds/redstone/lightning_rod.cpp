#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery {
namespace {

constexpr int rod_pulse_ticks = 8;

/// A strike need only set `powered`; the pulse follows from that.
void rod_appeared(Tx& tx, PlacedBlock rod, BlockState before, bool /*by_piston*/) {
  if (is_on(rod.state)) {
    schedule_tick(tx, rod, rod_pulse_ticks);
  }
  if (is_on(rod.state) != is_on(before)) {
    notify_around_mount(tx, rod);
  }
}

}  // namespace

void add_lightning_rods(Behaviours& behaviours) {
  behaviours.blocks("*lightning_rod",
                    {.appeared = rod_appeared,
                     .removed = notify_if_it_gave_power,
                     .tick = [](Tx& tx, PlacedBlock rod) { change_block(tx, rod.at, switched(rod.state, false)); },
                     .power = power_all_round,
                     .strong_power = power_into_mount});
}

}  // namespace orrery
