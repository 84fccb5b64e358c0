#pragma once

#include <array>
#include <cstdint>

#include "worlds/data/ids.hpp"
#include "worlds/data/name_table.hpp"
#include "worlds/model/geometry.hpp"

/// The layout of the generated block tables. Read them through blocks.hpp.
namespace orrery::data::tables {

/// In the order of `stateFlags` in generator/blocks.js.
enum class StateFlag : std::uint8_t { air, water, lava, blocks_motion, leaves, replaceable, collision, full_cube };

/// In the order of `traitsOf` in generator/support.js. The first six are the whole faces, in the order of Face.
enum class StateTrait : std::uint8_t { middle_below = 6, middle_above, rim_above, conducts, ticks_randomly };

struct StateRow {
  std::uint16_t block;
  std::uint16_t shape;
  std::uint8_t flags;
  std::uint8_t light;  ///< Emission in the high half, opacity in the low.
  std::uint8_t face_set;
  std::uint8_t max_shift_sixteenths;
};

struct BlockRow {
  std::uint16_t first_state;
  std::uint16_t state_count;
  std::uint16_t default_state;
  std::uint16_t first_property;
  std::uint16_t item;
  std::uint8_t property_count;
  std::int8_t block_entity;  ///< -1 for none.
  float friction;
};

struct PropertyRow {
  std::uint16_t name;         ///< In `property_words`.
  std::uint16_t first_value;  ///< In `property_words`; the others follow.
  std::uint16_t value_count;
  std::uint16_t stride;  ///< How far apart two states are that differ by one step of this property.
  std::uint8_t id;       ///< A Property.
};

extern const StateRow states[];
extern const std::uint16_t state_traits[];
extern const BlockRow block_rows[];
extern const PropertyRow property_rows[];
extern const StringTable property_words;
/// For each of `property_words` that is a value: 0 or 1, the number itself, or a Word.
extern const std::uint8_t property_codes[];
extern const NameTable block_names;
extern const NameTable block_entity_type_names;
extern const Box shape_boxes[];
extern const std::uint16_t shape_starts[];
/// The outline that a state shows to light on each of its faces. Set 0 shows nothing.
extern const std::array<std::uint8_t, 6> face_sets[];
/// Bit b of entry a says that outlines a and b together cover the whole face.
extern const std::uint64_t sealed_faces[];

inline const StateRow& row(BlockState state) {
  return states[static_cast<std::size_t>(state)];
}
inline const BlockRow& row(Block block) {
  return block_rows[static_cast<std::size_t>(block)];
}
inline bool has(BlockState state, StateFlag flag) {
  return (row(state).flags >> static_cast<unsigned>(flag) & 1U) != 0;
}
inline bool has(BlockState state, StateTrait trait) {
  return (state_traits[static_cast<std::size_t>(state)] >> static_cast<unsigned>(trait) & 1U) != 0;
}

}  // namespace orrery::data::tables
