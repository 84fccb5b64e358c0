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

/// Whether a client takes it as a name, with or without a namespace.
inline bool is_identifier(std::string_view id) {
  constexpr std::string_view in_path = "/abcdefghijklmnopqrstuvwxyz0123456789_-.";
  const std::size_t path = id.find(':') + 1;
  const std::string_view space = id.substr(0, path > 0 ? path - 1 : 0);
  return id.find_first_not_of(in_path, path) == std::string_view::npos && space != ".." &&
         space.find_first_not_of(in_path.substr(1)) == std::string_view::npos;
}

}  // namespace orrery
