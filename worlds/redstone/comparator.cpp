#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/cues/cues.hpp"
#include "worlds/decor/frame.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/redstone/diode.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery {
namespace {

constexpr int comparator_delay_ticks = 2;
/// Which of its block entity's numbers.
constexpr std::size_t output_number = 0;

bool subtracts(BlockState comparator) {
  return data::word(comparator, Property::mode) == Word::subtract;
}

int stored_output(const View& view, BlockPos at) {
  const auto* row = view.row<BlockEntity>(at);
  return row != nullptr ? std::clamp(row->number(output_number), 0, full_power) : 0;
}

int comparator_input(const View& view, PlacedBlock comparator) {
  const Face back = data::facing(comparator.state);
  const PlacedBlock near = placed_at(view, comparator.at.beside(back));
  if (const auto gauge = behaviour_of(near.state).gauge) {
    return gauge(view, near, opposite(back));
  }
  const int power = diode_input(view, comparator);
  if (power == full_power || !data::conducts(near.state)) {
    return power;
  }
  const PlacedBlock far = placed_at(view, near.at.beside(back));
  const auto gauge = behaviour_of(far.state).gauge;
  const auto framed = frame_gauge(view, far.at, back);
  return gauge != nullptr ? std::max(gauge(view, far, opposite(back)), framed.value_or(0)) : framed.value_or(power);
}

int wanted_output(const View& view, PlacedBlock comparator) {
  const int input = comparator_input(view, comparator);
  const int side = input > 0 ? diode_side_input(view, comparator, SideInputs::any) : 0;
  if (side > input) {
    return 0;
  }
  return subtracts(comparator.state) ? input - side : input;
}

bool output_is_stale(const View& view, PlacedBlock comparator) {
  const int output = wanted_output(view, comparator);
  return output != stored_output(view, comparator.at) || is_on(comparator.state) != (output > 0);
}

void check_comparator(Tx& tx, PlacedBlock comparator, Block /*source*/) {
  if (output_is_stale(tx, comparator)) {
    schedule_tick(tx, comparator, comparator_delay_ticks, feeds_diode(tx, comparator) ? -1 : 0);
  }
}

void refresh_output(Tx& tx, PlacedBlock comparator) {
  const int output = wanted_output(tx, comparator);
  const bool changed = output != stored_output(tx, comparator.at);
  if (changed) {
    BlockEntity row{data::block_entity_kind(blocks::comparator).value()};
    row.set_number(output_number, output);
    tx.put_row(comparator.at, std::move(row));
  }
  // A change of state sends these updates by itself.
  if (!change_block(tx, comparator.at, switched(comparator.state, output > 0), changes::quiet) &&
      (changed || !subtracts(comparator.state))) {
    notify_output(tx, comparator);
  }
}

void comparator_placed(Tx& tx, PlacedBlock comparator, const Placing& /*placing*/) {
  if (output_is_stale(tx, comparator)) {
    schedule_tick(tx, comparator, 1);
  }
}

bool switch_mode(Tx& tx, PlacedBlock comparator, const Touch& touch) {
  if (!may_build(tx, touch.player, comparator.at)) {
    return false;
  }
  const bool subtract = !subtracts(comparator.state);
  comparator.state = data::with_word(comparator.state, Property::mode, subtract ? Word::subtract : Word::compare);
  play_sound(tx, "block.comparator.click", comparator.at.center(),
             {.volume = 0.3F, .pitch = subtract ? 0.55F : 0.5F, .unheard_by = touch.player});
  change_block(tx, comparator.at, comparator.state, changes::quiet);
  if (state_at(tx, comparator.at) == comparator.state) {
    refresh_output(tx, comparator);
  }
  return true;
}

int comparator_power(const View& view, PlacedBlock comparator, Face toward) {
  const bool gives = is_on(comparator.state) && opposite(toward) == data::facing(comparator.state);
  return gives ? stored_output(view, comparator.at) : 0;
}

}  // namespace

void add_comparator(Behaviours& behaviours) {
  behaviours.blocks("comparator", {.placed = comparator_placed,
                                   .notified = check_comparator,
                                   .tick = refresh_output,
                                   .use = switch_mode,
                                   .power = comparator_power,
                                   .strong_power = comparator_power});
}

}  // namespace orrery
