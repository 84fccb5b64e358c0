#include "worlds/environment/weather.hpp"

#include <algorithm>

#include "worlds/blocks/queries.hpp"
#include "worlds/data/climate.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/model/column.hpp"
#include "worlds/model/world_info.hpp"

namespace orrery {
namespace {

struct SpellLength {
  int min_ticks;
  int max_ticks;
};

constexpr SpellLength calm_length{12'000, 180'000};
constexpr SpellLength rain_length{12'000, 24'000};
constexpr SpellLength thunder_length{3'600, 15'600};

constexpr int noticeable_rain_strength = 20;
constexpr int noticeable_thunder_strength = 90;

constexpr float freezing_temperature = 0.15F;
constexpr int cooling_starts_y = 80;
constexpr float cooling_per_block = 0.05F / 40;

std::uint64_t draw_turn(const View& view, SpellLength length, Random& random) {
  return view.tick() + random.between(length.min_ticks, length.max_ticks);
}

void advance_spell(const View& view, Spell& spell, SpellLength length_when_on, Random& random) {
  if (spell.turn_tick <= view.tick() && rule_is_on(view, GameRule::advance_weather)) {
    spell.on = spell.turn_tick != 0 ? !spell.on : spell.on;
    spell.turn_tick = draw_turn(view, spell.on ? length_when_on : calm_length, random);
  }
  spell.strength =
      std::clamp(std::clamp(spell.strength, 0, full_spell_strength) + (spell.on ? 1 : -1), 0, full_spell_strength);
}

}  // namespace

void set_weather(Tx& tx, Weather weather, std::optional<int> duration_ticks) {
  Random random = tx.random("weather command", 0);
  constexpr std::array lengths{calm_length, rain_length, thunder_length};
  const std::uint64_t turn_tick =
      duration_ticks ? tx.tick() + *duration_ticks : draw_turn(tx, lengths[static_cast<std::size_t>(weather)], random);
  Environment environment = environment_of(tx);
  environment.rain = {weather != Weather::clear, turn_tick, environment.rain.strength};
  environment.thunder = {weather == Weather::thunder, turn_tick, environment.thunder.strength};
  if (!environment.thunder.on) {
    // Or each clear spell would end in a storm.
    environment.thunder.turn_tick = std::max(turn_tick, draw_turn(tx, calm_length, random));
  }
  set_environment(tx, environment);
}

void advance_weather(Tx& tx) {
  // A new world starts calm, and one that lives only briefly, such as an arena, never needs the row.
  if (!is_overworld(tx) || (tx.row<Environment>(OnlyRow::key) == nullptr && tx.tick() < calm_length.min_ticks)) {
    return;
  }
  Random random = tx.random("weather", 0);
  Environment environment = environment_of(tx);
  advance_spell(tx, environment.rain, rain_length, random);
  advance_spell(tx, environment.thunder, thunder_length, random);
  set_environment(tx, environment);
}

bool is_raining(const Environment& environment) {
  return environment.rain.strength > noticeable_rain_strength;
}

bool is_raining(const View& view) {
  return is_raining(environment_of(view));
}

bool is_thundering(const View& view) {
  const Environment& environment = environment_of(view);
  return std::min(environment.rain.strength, environment.thunder.strength) > noticeable_thunder_strength;
}

Biome biome_at(const View& view, BlockPos at) {
  return view.column(at.chunk())->biome({at.x, std::clamp(at.y, view.min_y(), view.max_y() - 1), at.z});
}

bool is_freezing_at(const View& view, BlockPos at) {
  const auto cooling = static_cast<float>(std::max(at.y - cooling_starts_y, 0)) * cooling_per_block;
  return data::climate_of(biome_at(view, at)).temperature - cooling < freezing_temperature;
}

Precipitation precipitation_at(const View& view, BlockPos at) {
  if (!data::climate_of(biome_at(view, at)).has_precipitation) {
    return Precipitation::none;
  }
  return is_freezing_at(view, at) ? Precipitation::snow : Precipitation::rain;
}

bool is_raining_at(const View& view, BlockPos at) {
  return is_raining(view) && view.column(at.chunk()) != nullptr && surface_height(view, at.x, at.z) <= at.y &&
         precipitation_at(view, at) == Precipitation::rain;
}

}  // namespace orrery
