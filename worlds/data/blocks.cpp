#include "worlds/data/blocks.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "runtime/base/words.hpp"
#include "worlds/data/properties.hpp"

namespace orrery::data {
namespace {

using tables::property_words;
using tables::PropertyRow;

std::span<const PropertyRow> property_rows(Block block) {
  const auto& row = tables::row(block);
  return {tables::property_rows + row.first_property, row.property_count};
}

const PropertyRow* find_property(BlockState state, std::string_view name) {
  for (const auto& row : property_rows(block_of(state))) {
    if (property_words[row.name] == name) {
      return &row;
    }
  }
  return nullptr;
}

std::string_view value_name(const PropertyRow& row, int index) {
  return property_words[row.first_value + index];
}

/// Applies "name=value,name=value".
Result<BlockState> with_settings(BlockState state, std::string_view settings) {
  const auto block_name = name_of(block_of(state));
  std::vector<std::string_view> seen;
  while (!settings.empty()) {
    std::string_view value = take_word(settings, ',');
    const std::string_view name = take_word(value, '=');
    if (find_property(state, name) == nullptr) {
      return Error{fmt::format("block '{}' has no property '{}'", block_name, name)};
    }
    if (std::find(seen.begin(), seen.end(), name) != seen.end()) {
      return Error{fmt::format("property '{}' of block '{}' is set twice", name, block_name)};
    }
    const auto changed = with_property(state, name, value);
    if (!changed) {
      return Error{fmt::format("property '{}' of block '{}' cannot be '{}'", name, block_name, value)};
    }
    seen.push_back(name);
    state = *changed;
  }
  return state;
}

/// The game's hash of a column, which clients compute too. Its first product wraps at 32 bits.
std::uint64_t column_hash(BlockPos at) {
  const std::int64_t from_x = static_cast<std::int32_t>(static_cast<std::uint32_t>(at.x) * 3'129'871U);
  const auto mixed = static_cast<std::uint64_t>(from_x ^ (std::int64_t{at.z} * 116'129'781));
  return (mixed * mixed * 42'317'861U + mixed * 11U) >> 16U;
}

}  // namespace

std::string_view name_of(Block block) {
  return tables::block_names[static_cast<std::size_t>(block)];
}

std::optional<Block> find_block(std::string_view name) {
  return tables::block_names.find_as<Block>(name);
}

std::vector<BlockProperty> properties_of(Block block) {
  std::vector<BlockProperty> properties;
  for (const auto& row : property_rows(block)) {
    properties.push_back({.name = property_words[row.name]});
    for (int index = 0; index < row.value_count; ++index) {
      properties.back().values.push_back(value_name(row, index));
    }
  }
  return properties;
}

std::vector<PropertyValue> property_values(BlockState state) {
  std::vector<PropertyValue> values;
  for (const auto& row : property_rows(block_of(state))) {
    values.push_back({property_words[row.name], value_name(row, value_index(state, row))});
  }
  return values;
}

std::optional<std::string_view> property(BlockState state, std::string_view name) {
  const auto* row = find_property(state, name);
  if (row == nullptr) {
    return std::nullopt;
  }
  return value_name(*row, value_index(state, *row));
}

std::optional<BlockState> with_property(BlockState state, std::string_view name, std::string_view value) {
  const auto* row = find_property(state, name);
  for (int index = 0; row != nullptr && index < row->value_count; ++index) {
    if (value_name(*row, index) == value) {
      return static_cast<BlockState>(static_cast<int>(state) + (index - value_index(state, *row)) * row->stride);
    }
  }
  return std::nullopt;
}

std::string state_text(BlockState state) {
  std::string text{name_of(block_of(state))};
  char separator = '[';
  for (const auto& [name, value] : property_values(state)) {
    text.append(1, separator).append(name).append(1, '=').append(value);
    separator = ',';
  }
  if (separator == ',') {
    text += ']';
  }
  return text;
}

Result<BlockState> parse_state(std::string_view text) {
  const auto name = text.substr(0, text.find('['));
  const auto block = find_block(name);
  if (!block) {
    return Error{fmt::format("unknown block '{}'", name)};
  }
  if (name.size() == text.size()) {
    return default_state(*block);
  }
  if (!text.ends_with(']')) {
    return Error{fmt::format("the properties of block '{}' do not end with ']'", name)};
  }
  return with_settings(default_state(*block), text.substr(name.size() + 1, text.size() - name.size() - 2));
}

Vec3 collision_origin(BlockState state, BlockPos at) {
  const double limit = tables::row(state).max_shift_sixteenths / 16.0;
  if (limit == 0) {
    return at.corner();
  }
  const auto shift = [&](std::uint64_t bits) {
    return std::clamp((static_cast<float>(bits & 15U) / 15.0F - 0.5) * 0.5, -limit, limit);
  };
  const auto hash = column_hash(at);
  return at.corner() + Vec3{shift(hash), 0, shift(hash >> 8U)};
}

std::string_view name_of(BlockEntityKind kind) {
  return tables::block_entity_type_names[static_cast<std::size_t>(kind)];
}

std::optional<BlockEntityKind> find_block_entity_kind(std::string_view name) {
  return tables::block_entity_type_names.find_as<BlockEntityKind>(name);
}

}  // namespace orrery::data
