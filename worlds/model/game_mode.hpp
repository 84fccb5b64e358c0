#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace orrery {

/// In the order of the game's ids.
enum class GameMode : std::uint8_t { survival, creative, adventure, spectator };

/// An enum with a `names_of` is saved by name.
constexpr std::array<std::string_view, 4> names_of(GameMode /*any*/) {
  return {"survival", "creative", "adventure", "spectator"};
}

}  // namespace orrery
