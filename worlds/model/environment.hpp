#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "worlds/model/entity.hpp"
#include "worlds/model/game_rule.hpp"

// What holds for a whole world. worlds/environment/ reads and writes these rows.
namespace orrery {

/// Only rules that differ from their default have a row.
struct GameRuleValue {
  using Key = GameRule;
  std::int32_t value = 0;

  ORRERY_FIELDS(value)
  bool operator==(const GameRuleValue&) const = default;
};

enum class Difficulty : std::uint8_t { peaceful, easy, normal, hard };

constexpr std::array<std::string_view, 4> names_of(Difficulty /*any*/) {
  return {"peaceful", "easy", "normal", "hard"};
}

/// Rain or thunder. Each comes and goes by itself, and a storm is both at once.
struct Spell {
  bool on = false;
  /// When it next starts or stops. 0 until that has been drawn.
  std::uint64_t turn_tick = 0;
  /// From 0 to 100. It follows `on` by one a tick.
  std::int32_t strength = 0;

  ORRERY_FIELDS(on, turn_tick, strength)
  bool operator==(const Spell&) const = default;
};

/// A square. Its size goes evenly from one value to the other between the two ticks.
struct Border {
  static constexpr double max_size = 59'999'968;
  double center_x = 0;
  double center_z = 0;
  double from_size = max_size;
  double to_size = max_size;
  std::uint64_t from_tick = 0;
  std::uint64_t to_tick = 0;
  double damage_per_block = 0.2;
  double safe_blocks = 5;
  std::int32_t warning_blocks = 5;
  std::int32_t warning_ticks = 300;

  ORRERY_FIELDS(center_x, center_z, from_size, to_size, from_tick, to_tick, damage_per_block, safe_blocks,
                warning_blocks, warning_ticks)
  bool operator==(const Border&) const = default;
};

/// The key of a table that has at most one row.
enum class OnlyRow : std::uint8_t { key };

/// How many ticks have run without the game's time going on. How long chunks took to load must not show in the digest.
struct Pause {
  static constexpr bool outside_digest = true;
  using Key = OnlyRow;
  std::uint64_t ticks = 0;

  ORRERY_FIELDS(ticks)
};

/// A world without this row has its defaults.
struct Environment {
  using Key = OnlyRow;
  Difficulty difficulty = Difficulty::easy;
  /// None means the generator's.
  std::optional<Placement> spawn;
  Spell rain;
  Spell thunder;
  Border border;

  ORRERY_FIELDS(difficulty, spawn, rain, thunder, border)
  bool operator==(const Environment&) const = default;
};

}  // namespace orrery
