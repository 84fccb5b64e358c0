#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "worlds/environment/weather.hpp"
#include "worlds/model/environment.hpp"
#include "worlds/model/text.hpp"

/// What commands ask of a world as a whole. Without a new value, each is a query.
namespace orrery::governing {

struct SetRule {
  GameRule rule{};
  std::optional<std::int32_t> value;
  ORRERY_FIELDS(rule, value)
};

struct SetDifficulty {
  std::optional<Difficulty> difficulty;
  ORRERY_FIELDS(difficulty)
};

struct SetWeather {
  Weather weather{};
  std::optional<std::int32_t> duration_ticks;
  ORRERY_FIELDS(weather, duration_ticks)
};

struct SetSpawn {
  BlockPos at;
  Rotation rotation;
  ORRERY_FIELDS(at, rotation)
};

struct ForceChunks {
  enum class Verb : std::uint8_t { add, remove, remove_all, query, list };
  Verb verb{};
  ChunkPos min;
  ChunkPos max;
  ORRERY_FIELDS(verb, min, max)
};

struct SetBorder {
  enum class Part : std::uint8_t { none, size, growth, center, damage, buffer, warning_distance, warning_time };
  Part part{};
  double value = 0;
  /// The centre's z, or the ticks that a change of size takes.
  double second = 0;
  ORRERY_FIELDS(part, value, second)
};

}  // namespace orrery::governing

namespace orrery::tasks {

/// Answered with Said.
struct Govern {
  std::variant<governing::SetRule, governing::SetDifficulty, governing::SetWeather, governing::SetSpawn,
               governing::ForceChunks, governing::SetBorder>
      decree;
  ORRERY_FIELDS(decree)
};

/// A success, with its whole reply.
struct Said {
  Text message;
  std::int64_t result = 1;
  bool changed = true;
  ORRERY_FIELDS(message, result, changed)
};

}  // namespace orrery::tasks
