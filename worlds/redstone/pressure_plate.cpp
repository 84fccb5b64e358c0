#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/redstone/click.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery {
namespace {

constexpr int plate_check_ticks = 20;
constexpr int weighted_plate_check_ticks = 10;
constexpr int entities_per_heavy_level = 10;
constexpr Box plate_box{{1.0 / 16, 0, 1.0 / 16}, {15.0 / 16, 4.0 / 16, 15.0 / 16}};

bool is_weighted(BlockState plate) {
  return data::has(plate, Property::power);
}

int power_for_load(const View& view, PlacedBlock plate) {
  static const data::Tag stone = block_tag("stone_pressure_plates");
  const Weighed weighed = is(plate.state, stone) ? Weighed::the_living : Weighed::everything;
  const int count = count_pressing(view, plate_box.moved(plate.at.corner()), weighed);
  if (!is_weighted(plate.state)) {
    return count > 0 ? full_power : 0;
  }
  const int per_level = is(plate.state, blocks::heavy_weighted_pressure_plate) ? entities_per_heavy_level : 1;
  return std::min((count + per_level - 1) / per_level, full_power);
}

void weigh(Tx& tx, PlacedBlock plate) {
  const int power = power_for_load(tx, plate);
  const bool pressed = power > 0;
  const BlockState state = is_weighted(plate.state) ? data::with_number(plate.state, Property::power, power)
                                                    : switched(plate.state, pressed);
  if (change_block(tx, plate.at, state, changes::quiet)) {
    notify_around_mount(tx, plate);
  }
  if (pressed != (own_power(plate.state) > 0)) {
    play_click(tx, plate, pressed);
  }
  if (pressed) {
    schedule_tick(tx, plate, is_weighted(plate.state) ? weighted_plate_check_ticks : plate_check_ticks);
  }
}

void weigh_if_released(Tx& tx, PlacedBlock plate, EntityId /*entity*/) {
  if (own_power(plate.state) == 0) {
    weigh(tx, plate);
  }
}

bool plate_stands(const View& view, PlacedBlock plate) {
  const BlockState floor = state_at(view, plate.at.below());
  return data::holds_rim(floor) || data::holds_middle(floor, Face::up);
}

}  // namespace

void add_pressure_plates(Behaviours& behaviours) {
  behaviours.blocks("*_pressure_plate", {.removed = notify_if_it_gave_power,
                                         .stands = plate_stands,
                                         .tick = weigh,
                                         .entity_inside = weigh_if_released,
                                         .power = power_all_round,
                                         .strong_power = power_into_mount});
}

}  // namespace orrery
