#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery {
namespace {

/// Both the wait before its pulse and the pulse itself.
constexpr int observer_delay_ticks = 2;

BlockState observe(Tx& tx, PlacedBlock observer, Face side, BlockState /*neighbour*/) {
  if (side == data::facing(observer.state) && !is_on(observer.state)) {
    schedule_tick(tx, observer, observer_delay_ticks);
  }
  return observer.state;
}

void tick_observer(Tx& tx, PlacedBlock observer) {
  const bool on = !is_on(observer.state);
  change_block(tx, observer.at, switched(observer.state, on), changes::quiet);
  if (on) {
    schedule_tick(tx, observer, observer_delay_ticks);
  }
  notify_output(tx, observer);
}

/// One that was moved in the middle of its pulse has left behind the tick that would end it.
void observer_appeared(Tx& tx, PlacedBlock observer, BlockState before, bool /*by_piston*/) {
  if (!is(before, blocks::observer) && is_on(observer.state) && !has_scheduled_tick(tx, observer)) {
    change_block(tx, observer.at, switched(observer.state, false), changes::silent);
    notify_output(tx, observer);
  }
}

void observer_removed(Tx& tx, PlacedBlock was, bool /*by_piston*/) {
  if (is_on(was.state)) {
    notify_output(tx, was);
  }
}

int observer_power(const View& /*view*/, PlacedBlock observer, Face toward) {
  return is_on(observer.state) && opposite(toward) == data::facing(observer.state) ? full_power : 0;
}

}  // namespace

void add_observer(Behaviours& behaviours) {
  behaviours.blocks("observer", {.appeared = observer_appeared,
                                 .removed = observer_removed,
                                 .reshape = observe,
                                 .tick = tick_observer,
                                 .power = observer_power,
                                 .strong_power = observer_power});
}

}  // namespace orrery
