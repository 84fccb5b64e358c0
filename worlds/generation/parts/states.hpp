#pragma once

#include <array>

#include "worlds/data/block_names.hpp"
#include "worlds/data/properties.hpp"

namespace orrery::generation {

inline constexpr std::array sides{Face::north, Face::south, Face::west, Face::east};

/// Sets a property to a number, a flag, a Word or a Face.
BlockState with(BlockState state, Property property, auto value) {
  return data::with_number(state, property, static_cast<int>(value));
}
BlockState with(Block block, Property property, auto value) {
  return with(data::default_state(block), property, value);
}

constexpr BlockPos moved(BlockPos at, int x, int y, int z) {
  return {at.x + x, at.y + y, at.z + z};
}
constexpr BlockPos moved(BlockPos at, BlockPos by) {
  return moved(at, by.x, by.y, by.z);
}

}  // namespace orrery::generation
