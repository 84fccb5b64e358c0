#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "worlds/data/counts.hpp"
#include "worlds/data/ids.hpp"
#include "worlds/data/tables.hpp"

// Facts about kinds of entity. Ids are not checked: test one from outside against `entity_kind_count` first.
namespace orrery::data {

std::string_view name_of(EntityKind kind);
std::optional<EntityKind> find_entity_kind(std::string_view name);
/// "entity.minecraft.pig".
std::string translation_key(EntityKind kind);

// Sizes are in blocks, for a standing adult. They are floats, as the client's are.

inline float width(EntityKind kind) {
  return tables::row(kind).width;
}
inline float height(EntityKind kind) {
  return tables::row(kind).height;
}
inline float eye_height(EntityKind kind) {
  return tables::row(kind).eye_height;
}
/// Whether it has health: mobs, players, armour stands and mannequins.
inline bool is_living(EntityKind kind) {
  return tables::row(kind).living;
}
inline bool is_summonable(EntityKind kind) {
  return tables::row(kind).summonable;
}

}  // namespace orrery::data
