#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "worlds/store/tx.hpp"

namespace orrery {

struct Environment;

inline constexpr int full_spell_strength = 100;

enum class Weather : std::uint8_t { clear, rain, thunder };
constexpr std::array<std::string_view, 3> names_of(Weather /*any*/) {
  return {"clear", "rain", "thunder"};
}

enum class Precipitation : std::uint8_t { none, rain, snow };

/// Without a duration, it lasts as long as such weather does by itself.
void set_weather(Tx& tx, Weather weather, std::optional<int> duration_ticks = std::nullopt);
/// One tick of the sky. It writes only when a spell turns, and while its strength follows.
void advance_weather(Tx& tx);

bool is_raining(const Environment& environment);
bool is_raining(const View& view);
bool is_thundering(const View& view);

/// The place's chunk must be loaded for these.
Biome biome_at(const View& view, BlockPos at);
/// Whether water freezes and rain turns to snow there.
bool is_freezing_at(const View& view, BlockPos at);
/// What falls there when it rains, by the biome and the height alone.
Precipitation precipitation_at(const View& view, BlockPos at);

/// Whether rain, not snow, reaches the place now.
bool is_raining_at(const View& view, BlockPos at);

}  // namespace orrery
