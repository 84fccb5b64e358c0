#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "worlds/data/blocks.hpp"

namespace orrery {

/// As the property `facing` spells it.
constexpr std::string_view face_name(Face face) {
  constexpr std::array<std::string_view, 6> names{"down", "up", "north", "south", "west", "east"};
  return names[static_cast<std::size_t>(face)];
}

inline std::optional<Face> facing_of(BlockState state) {
  const auto name = data::property(state, "facing");
  for (const Face face : all_faces) {
    if (name == face_name(face)) {
      return face;
    }
  }
  return std::nullopt;
}

}  // namespace orrery
