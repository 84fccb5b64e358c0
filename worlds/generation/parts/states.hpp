#pragma once

#include <array>
#include <string>
#include <string_view>

#include "worlds/data/block_names.hpp"
#include "worlds/data/blocks.hpp"

namespace orrery::generation {

inline constexpr std::array sides{Face::north, Face::south, Face::west, Face::east};

/// The name of the property by which vines, chorus and mushroom blocks show a face.
constexpr std::string_view property_of(Face face) {
  constexpr std::array<std::string_view, all_faces.size()> names{"down", "up", "north", "south", "west", "east"};
  return names[static_cast<std::size_t>(face)];
}

/// These throw if the block has no such property or value.
inline BlockState with(BlockState state, std::string_view name, std::string_view value) {
  return data::with_property(state, name, value).value();
}
inline BlockState with(Block block, std::string_view name, std::string_view value) {
  return with(data::default_state(block), name, value);
}
inline BlockState with(Block block, std::string_view name, int value) {
  return with(block, name, std::to_string(value));
}

constexpr BlockPos moved(BlockPos at, int x, int y, int z) {
  return {at.x + x, at.y + y, at.z + z};
}
constexpr BlockPos moved(BlockPos at, BlockPos by) {
  return moved(at, by.x, by.y, by.z);
}

}  // namespace orrery::generation
