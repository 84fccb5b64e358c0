#include "worlds/vehicles/kinds.hpp"

#include <string_view>

#include "worlds/data/entities.hpp"

namespace orrery {

bool is_boat(EntityKind kind) {
  return data::name_of(kind).ends_with("_boat") || is_raft(kind);
}

bool is_raft(EntityKind kind) {
  return data::name_of(kind).ends_with("_raft");
}

bool is_minecart(EntityKind kind) {
  return data::name_of(kind).ends_with("minecart");
}

bool has_chest(EntityKind kind) {
  return data::name_of(kind).find("chest_") != std::string_view::npos;
}

}  // namespace orrery
