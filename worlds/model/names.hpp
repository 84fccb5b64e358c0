#pragma once

#include <string>
#include <string_view>

namespace orrery {

inline constexpr std::string_view game_namespace = "minecraft:";

/// Adds the game's namespace to a name that has none.
inline std::string with_namespace(std::string_view id) {
  return std::string(id.find(':') == std::string_view::npos ? game_namespace : "").append(id);
}

/// Any other namespace stays.
inline std::string_view without_namespace(std::string_view id) {
  return id.starts_with(game_namespace) ? id.substr(game_namespace.size()) : id;
}

}  // namespace orrery
