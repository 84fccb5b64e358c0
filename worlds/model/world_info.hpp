#pragma once

#include <cstdint>
#include <string>

#include "runtime/base/fields.hpp"
#include "worlds/model/game_mode.hpp"
#include "worlds/model/ids.hpp"

namespace orrery {

inline constexpr const char* default_group = "main";

/// A world's entry in the catalog.
struct WorldInfo {
  WorldId id{};
  std::string name;
  std::string generator;
  /// An entry of the game's dimension_type registry.
  std::string dimension_type;
  std::int64_t seed = 0;
  std::string group;

  ORRERY_FIELDS(id, name, generator, dimension_type, seed, group)
  bool operator==(const WorldInfo&) const = default;
};

/// The settings that the simulation obeys.
struct WorldRules {
  std::int32_t simulation_distance = 8;
  /// For a player's first visit to a group.
  GameMode game_mode = GameMode::survival;
  std::int32_t save_interval_ticks = 100;

  ORRERY_FIELDS(simulation_distance, game_mode, save_interval_ticks)
};

}  // namespace orrery
