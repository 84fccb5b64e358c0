#include "worlds/commands/filters.hpp"

#include <algorithm>

#include "worlds/data/blocks.hpp"
#include "worlds/model/default_components.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery {
namespace {

template <class Id>
bool among(const std::optional<std::vector<Id>>& any_of, Id id) {
  return !any_of || std::binary_search(any_of->begin(), any_of->end(), id);
}

}  // namespace

bool passes(const BlockFilter& filter, BlockState state) {
  return among(filter.any_of, data::block_of(state)) &&
         std::all_of(filter.properties.begin(), filter.properties.end(),
                     [&](const PropertyTest& test) { return data::property(state, test.name) == test.value; });
}

bool passes(const ItemFilter& filter, const ItemStack& stack) {
  if (stack.empty() || !among(filter.any_of, stack.item)) {
    return false;
  }
  if (!filter.components) {
    return true;
  }
  const auto& wanted = filter.components->entries();
  return std::all_of(wanted.begin(), wanted.end(), [&](const nbt::Entry& entry) {
    const bool lacks = entry.name.starts_with('!');
    const std::string_view name = std::string_view(entry.name).substr(lacks ? 1 : 0);
    if (const nbt::Tag* held = component(stack, name)) {
      return !lacks && *held == entry.tag;
    }
    const auto usual = is_removed(stack, name) ? std::nullopt : default_component(stack.item, name);
    return lacks ? !usual : usual == entry.tag;
  });
}

BlockState with_given(BlockState state, const std::vector<PropertyTest>& properties) {
  for (const PropertyTest& test : properties) {
    state = data::with_property(state, test.name, test.value).value();
  }
  return state;
}

}  // namespace orrery
