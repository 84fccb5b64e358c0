#pragma once

#include <cstdint>

#include "worlds/data/ids.hpp"
#include "worlds/data/name_table.hpp"

namespace orrery::data {
struct DimensionType;
struct Registry;
struct TagList;
}  // namespace orrery::data

/// The layout of the generated tables other than the blocks'. Read them through the headers beside this one.
namespace orrery::data::tables {

/// A signed field is -1 for none.
struct ItemRow {
  std::int16_t block;
  std::int16_t wall_block;
  std::int16_t spawn_egg_kind;
  std::uint16_t max_durability;
  std::uint8_t max_stack_size;
  bool named_as_block;
};

struct EntityRow {
  float width;
  float height;
  float eye_height;
  bool living;
  bool summonable;
};

/// Blocks that every tool treats alike share a material.
struct DiggingRow {
  float hardness;
  std::uint8_t material;
};

struct ToolRow {
  std::uint16_t first_effect;  ///< In `tool_effects`, which holds one for each material from there on.
  bool breaks_blocks_in_creative;
};

struct ToolEffect {
  float speed;
  bool harvests;
  std::uint8_t wear;
};

extern const ItemRow item_rows[];
extern const NameTable item_names;

extern const EntityRow entity_rows[];
extern const NameTable entity_type_names;

extern const DiggingRow digging_rows[];
extern const ToolRow tool_rows[];
extern const ToolEffect tool_effects[];

/// The synced ones come first.
extern const Registry registry_rows[];
extern const NameTable registry_names;
extern const NameTable worldgen_biome_names;
extern const DimensionType dimension_type_rows[];
extern const NameTable dimension_type_names;

extern const TagList tag_list_rows[];
extern const NameTable tag_list_names;

extern const NameTable language_keys;
extern const StringTable language_texts;

inline const ItemRow& row(Item item) {
  return item_rows[static_cast<std::size_t>(item)];
}
inline const EntityRow& row(EntityKind kind) {
  return entity_rows[static_cast<std::size_t>(kind)];
}

}  // namespace orrery::data::tables
