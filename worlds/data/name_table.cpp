#include "worlds/data/name_table.hpp"

#include <algorithm>

namespace orrery::data {

std::optional<std::size_t> NameTable::find(std::string_view name) const {
  constexpr std::string_view game_namespace = "minecraft:";
  if (name.starts_with(game_namespace)) {
    name.remove_prefix(game_namespace.size());
  }
  const auto* end = ids_by_name + size;
  const auto* found = std::partition_point(ids_by_name, end, [&](std::uint16_t id) { return (*this)[id] < name; });
  if (found == end || (*this)[*found] != name) {
    return std::nullopt;
  }
  return *found;
}

}  // namespace orrery::data
