#include "worlds/data/tags.hpp"

#include <algorithm>

#include "worlds/data/tables.hpp"

namespace orrery::data {
namespace {

template <class Id>
bool has_member(const Tag& tag, Id id) {
  return std::binary_search(tag.members.begin(), tag.members.end(), static_cast<std::uint16_t>(id));
}

}  // namespace

std::span<const TagList> tag_lists() {
  return {tables::tag_list_rows, tables::tag_list_names.size};
}

std::optional<Tag> find_tag(std::string_view registry, std::string_view name) {
  const auto list_index = tables::tag_list_names.find(registry);
  if (!list_index) {
    return std::nullopt;
  }
  const auto& list = tag_lists()[*list_index];
  const auto index = list.names->find(name);
  return index ? std::optional{list[*index]} : std::nullopt;
}

bool contains(const Tag& tag, Biome biome) {
  return has_member(tag, biome);
}

bool contains(const Tag& tag, Block block) {
  return has_member(tag, block);
}

bool contains(const Tag& tag, Item item) {
  return has_member(tag, item);
}

bool contains(const Tag& tag, EntityKind kind) {
  return has_member(tag, kind);
}

}  // namespace orrery::data
