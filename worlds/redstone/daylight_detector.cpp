#include <algorithm>

#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/environment/daylight.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/input/guards.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/redstone/source.hpp"

namespace orrery {
namespace {

/// All detectors look on the same ticks, and sleep between them.
constexpr int daylight_interval_ticks = 20;
/// The sun counts as this much nearer to noon than it is.
constexpr double pull_toward_noon = 0.2;

int daylight_power(const View& view, PlacedBlock detector) {
  const int light = std::max(sky_light_at(view, detector.at) - sky_darkening(view), 0);
  if (data::flag(detector.state, Property::inverted)) {
    return full_power - light;
  }
  const double from_noon = wrap_degrees(sun_angle(view)) * (1 - pull_toward_noon);
  const double height = direction_of({.yaw = static_cast<float>(from_noon)}).z;
  return std::clamp(floor_to_int(light * height + 0.5), 0, full_power);
}

void show_daylight(Tx& tx, PlacedBlock detector) {
  change_block(tx, detector.at, data::with_number(detector.state, Property::power, daylight_power(tx, detector)));
}

void await_next_look(Tx& tx, PlacedBlock detector) {
  if (is_overworld(tx)) {
    wake(tx, detector, daylight_interval_ticks - static_cast<int>(tx.tick() % daylight_interval_ticks));
  }
}

void look_at_sky(Tx& tx, PlacedBlock detector) {
  await_next_look(tx, detector);
  show_daylight(tx, detector);
}

bool invert_detector(Tx& tx, PlacedBlock detector, const Touch& touch) {
  if (!may_build(tx, touch.player, detector.at)) {
    return false;
  }
  detector.state = data::with_flag(detector.state, Property::inverted, !data::flag(detector.state, Property::inverted));
  show_daylight(tx, detector);
  return true;
}

}  // namespace

void add_daylight_detector(Behaviours& behaviours) {
  behaviours.blocks("daylight_detector",
                    {.appeared = [](Tx& tx, PlacedBlock detector, BlockState, bool) { await_next_look(tx, detector); },
                     .serve = look_at_sky,
                     .use = invert_detector,
                     .power = power_all_round});
}

}  // namespace orrery
