#include "worlds/data/properties.hpp"

namespace orrery::data {

BlockState with_number(BlockState state, Property property, int value) {
  const tables::PropertyRow* own = tables::find_row(state, property);
  for (int index = 0; own != nullptr && index < own->value_count; ++index) {
    if (tables::property_codes[own->first_value + index] == value) {
      return static_cast<BlockState>(static_cast<int>(state) +
                                     (index - tables::value_index(state, *own)) * own->stride);
    }
  }
  return state;
}

int max_number(BlockState state, Property property) {
  const tables::PropertyRow* own = tables::find_row(state, property);
  return own != nullptr ? tables::property_codes[own->first_value + own->value_count - 1] : 0;
}

BlockState with_properties_of(Block block, BlockState from) {
  BlockState state = default_state(block);
  for (const auto& [name, value] : property_values(from)) {
    state = with_property(state, name, value).value_or(state);
  }
  return state;
}

}  // namespace orrery::data
