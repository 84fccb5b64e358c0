#pragma once

#include "worlds/data/blocks.hpp"
#include "worlds/data/property_names.hpp"

// A state's properties as typed values. Reading one that the block lacks gives false, 0, Word::down or Face::down.
// Setting one that it lacks, or to a value that it cannot take, gives the state back unchanged.
namespace orrery::data {

namespace tables {

inline const PropertyRow* find_row(BlockState state, Property property) {
  const BlockRow& block = row(block_of(state));
  const PropertyRow* end = property_rows + block.first_property + block.property_count;
  for (const PropertyRow* own = property_rows + block.first_property; own != end; ++own) {
    if (own->id == static_cast<std::uint8_t>(property)) {
      return own;
    }
  }
  return nullptr;
}

inline int value_index(BlockState state, const PropertyRow& own) {
  return static_cast<int>((static_cast<unsigned>(state) - row(block_of(state)).first_state) / own.stride %
                          own.value_count);
}

}  // namespace tables

inline bool has(BlockState state, Property property) {
  return tables::find_row(state, property) != nullptr;
}

inline int number(BlockState state, Property property) {
  const tables::PropertyRow* own = tables::find_row(state, property);
  return own != nullptr ? tables::property_codes[own->first_value + tables::value_index(state, *own)] : 0;
}
inline bool flag(BlockState state, Property property) {
  return number(state, property) != 0;
}
inline Word word(BlockState state, Property property) {
  return static_cast<Word>(number(state, property));
}
inline Face facing(BlockState state) {
  return static_cast<Face>(number(state, Property::facing));
}

[[nodiscard]] BlockState with_number(BlockState state, Property property, int value);
[[nodiscard]] inline BlockState with_flag(BlockState state, Property property, bool value) {
  return with_number(state, property, value ? 1 : 0);
}
[[nodiscard]] inline BlockState with_word(BlockState state, Property property, Word value) {
  return with_number(state, property, static_cast<int>(value));
}
[[nodiscard]] inline BlockState with_facing(BlockState state, Face face) {
  return with_number(state, Property::facing, static_cast<int>(face));
}

/// The highest value of a numbered property, such as a crop's ripe age.
int max_number(BlockState state, Property property);

/// The default state of `block`, with each property that `from` has too.
BlockState with_properties_of(Block block, BlockState from);

/// The property that is named after a face, as fences, walls, vines and wire have them.
constexpr Property side_property(Face face) {
  constexpr std::array sides{Property::down,  Property::up,   Property::north,
                             Property::south, Property::west, Property::east};
  return sides[static_cast<std::size_t>(face)];
}

}  // namespace orrery::data
