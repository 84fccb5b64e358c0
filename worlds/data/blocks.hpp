#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/result.hpp"
#include "worlds/data/block_tables.hpp"
#include "worlds/data/counts.hpp"

// Facts about blocks. Ids are not checked: test one from outside against `block_count` or `block_state_count` first.
namespace orrery::data {

std::string_view name_of(Block block);
std::optional<Block> find_block(std::string_view name);

inline Block block_of(BlockState state) {
  return Block{tables::row(state).block};
}
inline BlockState default_state(Block block) {
  return BlockState{tables::row(block).default_state};
}
/// A block's states have consecutive ids.
inline BlockState first_state(Block block) {
  return BlockState{tables::row(block).first_state};
}
inline std::size_t state_count(Block block) {
  return tables::row(block).state_count;
}
/// The item that places or picks the block; air if there is none.
inline Item item_of(Block block) {
  return Item{tables::row(block).item};
}

// Properties. Values are text, as in commands: "true", "north", "7".

struct BlockProperty {
  std::string_view name;
  std::vector<std::string_view> values;
};

struct PropertyValue {
  std::string_view name;
  std::string_view value;
};

std::vector<BlockProperty> properties_of(Block block);
std::vector<PropertyValue> property_values(BlockState state);
/// Nothing if the block has no such property.
std::optional<std::string_view> property(BlockState state, std::string_view name);
/// Nothing if the block has no such property, or the property no such value.
std::optional<BlockState> with_property(BlockState state, std::string_view name, std::string_view value);

/// "stone", or "oak_slab[type=top,waterlogged=false]" with every property.
std::string state_text(BlockState state);
/// Reads what `state_text` writes. Properties may come in any order, and those left out keep their defaults.
Result<BlockState> parse_state(std::string_view text);

// Matter.

/// Air, cave air or void air.
inline bool is_air(BlockState state) {
  return tables::has(state, tables::StateFlag::air);
}
/// Whether the state holds water: water itself, and waterlogged blocks, kelp, seagrass and bubble columns.
inline bool is_water(BlockState state) {
  return tables::has(state, tables::StateFlag::water);
}
inline bool is_lava(BlockState state) {
  return tables::has(state, tables::StateFlag::lava);
}
inline bool has_fluid(BlockState state) {
  return is_water(state) || is_lava(state);
}
/// The game's rough idea of solid, for heightmaps and fluids. Collision uses the boxes instead.
inline bool blocks_motion(BlockState state) {
  return tables::has(state, tables::StateFlag::blocks_motion);
}
inline bool is_leaves(BlockState state) {
  return tables::has(state, tables::StateFlag::leaves);
}
/// Whether placing another block here takes its place: air, fluids, grass, one layer of snow.
inline bool is_replaceable(BlockState state) {
  return tables::has(state, tables::StateFlag::replaceable);
}
inline float friction(BlockState state) {
  return tables::row(block_of(state)).friction;
}

inline bool ticks_randomly(BlockState state) {
  return tables::has(state, tables::StateTrait::ticks_randomly);
}

// Support.

/// Whether all of the face is firm, as a ladder or a fence's arm needs.
inline bool is_sturdy(BlockState state, Face face) {
  return tables::has(state, static_cast<tables::StateTrait>(face));
}
/// Whether the middle of the top or the bottom is firm, as a torch or a lantern needs.
inline bool holds_middle(BlockState state, Face face) {
  return tables::has(state, face == Face::up ? tables::StateTrait::middle_above : tables::StateTrait::middle_below);
}
/// Whether the rim of the top is firm, as a rail or a repeater needs.
inline bool holds_rim(BlockState state) {
  return tables::has(state, tables::StateTrait::rim_above);
}
/// Whether redstone power passes through it.
inline bool conducts(BlockState state) {
  return tables::has(state, tables::StateTrait::conducts);
}

// Collision.

inline bool has_collision(BlockState state) {
  return tables::has(state, tables::StateFlag::collision);
}
inline bool is_full_cube(BlockState state) {
  return tables::has(state, tables::StateFlag::full_cube);
}
/// From `collision_origin`. Fences and walls are 1.5 high, and a piston's head reaches into its base. Where the game
/// asks who collides, scaffolding is as for one who stands on top of it, and powder snow as for one who sinks.
inline std::span<const Box> collision_boxes(BlockState state) {
  const auto* start = tables::shape_starts + tables::row(state).shape;
  return {tables::shape_boxes + start[0], tables::shape_boxes + start[1]};
}
/// Where the boxes of a block are measured from: its lowest corner, but for bamboo and pointed dripstone, which stand
/// off centre by an amount that follows from their column.
Vec3 collision_origin(BlockState state, BlockPos at);

// Light.

/// 0 to 15.
inline int light_emission(BlockState state) {
  return tables::row(state).light >> 4U;
}
/// 0, 1 or 15. Light that enters loses this much, and at least 1; direct sky light passes only 0 undimmed.
inline int light_opacity(BlockState state) {
  return static_cast<int>(tables::row(state).light & 15U);
}
/// Whether the state can stop light by its shape, as slabs and stairs do, rather than by its opacity.
inline bool has_shaped_faces(BlockState state) {
  return tables::row(state).face_set != 0;
}
/// The same for two states exactly when their shapes stop light alike.
inline int light_shape(BlockState state) {
  return tables::row(state).face_set;
}
/// Whether the touching faces of two neighbours together shut out light. `to` lies in `direction` from `from`.
inline bool faces_block_light(BlockState from, BlockState to, Face direction) {
  const auto leaving = tables::face_sets[tables::row(from).face_set][static_cast<std::size_t>(direction)];
  const auto entering = tables::face_sets[tables::row(to).face_set][static_cast<std::size_t>(opposite(direction))];
  return (tables::sealed_faces[leaving] >> entering & 1U) != 0;
}

// Block entities. A kind's number is its id on the wire.

inline std::optional<BlockEntityKind> block_entity_kind(Block block) {
  const auto kind = tables::row(block).block_entity;
  return kind < 0 ? std::nullopt : std::optional{static_cast<BlockEntityKind>(kind)};
}
std::string_view name_of(BlockEntityKind kind);
std::optional<BlockEntityKind> find_block_entity_kind(std::string_view name);

}  // namespace orrery::data
