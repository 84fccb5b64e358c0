#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "worlds/data/ids.hpp"
#include "worlds/data/name_table.hpp"

namespace orrery::data {

/// A named set of one registry's entries. It views constant tables, so keep and copy it freely.
struct Tag {
  std::string_view name;                   ///< "mineable/axe".
  std::span<const std::uint16_t> members;  ///< Ids, ascending unless the client uses their order.
};

/// All the tags of one registry.
struct TagList {
  std::string_view registry;  ///< "block", "worldgen/biome".
  const NameTable* names;
  const std::uint32_t* starts;
  const std::uint16_t* members;

  std::size_t size() const { return names->size; }
  Tag operator[](std::size_t index) const {
    return {(*names)[index], {members + starts[index], members + starts[index + 1]}};
  }
};

/// Every tag that a client is sent.
std::span<const TagList> tag_lists();
/// The name is without "#".
std::optional<Tag> find_tag(std::string_view registry, std::string_view name);

// The tag must be of the matching registry: worldgen/biome, block, item or entity_type.
bool contains(const Tag& tag, Biome biome);
bool contains(const Tag& tag, Block block);
bool contains(const Tag& tag, Item item);
bool contains(const Tag& tag, EntityKind kind);

}  // namespace orrery::data
