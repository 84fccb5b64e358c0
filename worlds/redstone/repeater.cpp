#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/placing.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/redstone/diode.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery {
namespace {

constexpr int ticks_per_notch = 2;
constexpr int repeater_notches = 4;

// The game's order among ticks that are due together.
constexpr int priority_feeding_diode = -3;
constexpr int priority_turning_off = -2;
constexpr int priority_turning_on = -1;

int repeater_delay_ticks(BlockState repeater) {
  return data::number(repeater, Property::delay) * ticks_per_notch;
}

bool is_locked(const View& view, PlacedBlock repeater) {
  return diode_side_input(view, repeater, SideInputs::diodes_only) > 0;
}

BlockState with_lock_shown(const View& view, PlacedBlock repeater) {
  return data::with_flag(repeater.state, Property::locked, is_locked(view, repeater));
}

void check_repeater(Tx& tx, PlacedBlock repeater, Block /*source*/) {
  const bool on = is_on(repeater.state);
  if (on != (diode_input(tx, repeater) > 0) && !is_locked(tx, repeater)) {
    const int usual = on ? priority_turning_off : priority_turning_on;
    schedule_tick(tx, repeater, repeater_delay_ticks(repeater.state),
                  feeds_diode(tx, repeater) ? priority_feeding_diode : usual);
  }
}

void tick_repeater(Tx& tx, PlacedBlock repeater) {
  const bool on = is_on(repeater.state);
  const bool fed = diode_input(tx, repeater) > 0;
  if ((on && fed) || is_locked(tx, repeater)) {
    return;
  }
  change_block(tx, repeater.at, switched(repeater.state, !on), changes::quiet);
  // A pulse that is over already comes out as long as the delay.
  if (!on && !fed) {
    schedule_tick(tx, repeater, repeater_delay_ticks(repeater.state), priority_turning_off);
  }
}

void repeater_placed(Tx& tx, PlacedBlock repeater, const Placing& /*placing*/) {
  if (diode_input(tx, repeater) > 0) {
    schedule_tick(tx, repeater, 1);
  }
}

bool next_notch(Tx& tx, PlacedBlock repeater, const Touch& touch) {
  const int notch = data::number(repeater.state, Property::delay) % repeater_notches + 1;
  return may_build(tx, touch.player, repeater.at) &&
         change_block(tx, repeater.at, data::with_number(repeater.state, Property::delay, notch));
}

int repeater_power(const View& /*view*/, PlacedBlock repeater, Face toward) {
  return is_on(repeater.state) && opposite(toward) == data::facing(repeater.state) ? full_power : 0;
}

}  // namespace

void add_repeater(Behaviours& behaviours) {
  behaviours.blocks(
      "repeater",
      {.place = [](const View& view, const Placing& placing, BlockState usual) -> std::optional<BlockState> {
         return with_lock_shown(view, {placing.at, usual});
       },
       .placed = repeater_placed,
       .reshape = [](Tx& tx, PlacedBlock repeater, Face, BlockState) { return with_lock_shown(tx, repeater); },
       .notified = check_repeater,
       .tick = tick_repeater,
       .use = next_notch,
       .power = repeater_power,
       .strong_power = repeater_power});
}

}  // namespace orrery
