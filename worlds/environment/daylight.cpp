#include "worlds/environment/daylight.hpp"

#include <algorithm>

#include "worlds/blocks/queries.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/environment/weather.hpp"
#include "worlds/model/reports.hpp"

namespace orrery {
namespace {

constexpr std::int64_t noon_tick = 6'000;
constexpr int deepest_darkening = 11;
constexpr int dusk_darkening = 4;

double cosine_of(double degrees) {
  return direction_of({.yaw = static_cast<float>(degrees)}).z;
}

double light_left_by(const Spell& spell) {
  constexpr double dimming_at_full_strength = 5.0 / 16;
  return 1 - spell.strength * dimming_at_full_strength / full_spell_strength;
}

}  // namespace

double sun_angle(const View& view) {
  const std::int64_t since_noon =
      ((view.day_time() - noon_tick) % day_length_ticks + day_length_ticks) % day_length_ticks;
  const double share = static_cast<double>(since_noon) / day_length_ticks;
  // The sun lingers by day, so days are longer than nights.
  return (share * 2 + 0.5 - cosine_of(share * 180) / 2) / 3 * 360;
}

int sky_darkening(const View& view) {
  if (!is_overworld(view)) {
    return 0;
  }
  const Environment& environment = environment_of(view);
  const double sun = 0.5 + 2 * std::clamp(cosine_of(sun_angle(view)), -0.25, 0.25);
  const double storm = environment.rain.strength > 0 ? light_left_by(environment.thunder) : 1;
  return static_cast<int>((1 - sun * light_left_by(environment.rain) * storm) * deepest_darkening);
}

bool is_dark_outside(const View& view) {
  return sky_darkening(view) >= dusk_darkening;
}

int brightness_at(const View& view, BlockPos at) {
  return light_at(view, at, sky_darkening(view));
}

void skip_to_morning(Tx& tx) {
  tx.report(reports::NightSkipped{(tx.day_time() / day_length_ticks + 1) * day_length_ticks});
  if (rule_is_on(tx, GameRule::advance_weather) && is_raining(tx)) {
    set_weather(tx, Weather::clear);
  }
}

}  // namespace orrery
