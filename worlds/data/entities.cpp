#include "worlds/data/entities.hpp"

namespace orrery::data {

std::string_view name_of(EntityKind kind) {
  return tables::entity_type_names[static_cast<std::size_t>(kind)];
}

std::optional<EntityKind> find_entity_kind(std::string_view name) {
  return tables::entity_type_names.find_as<EntityKind>(name);
}

std::string translation_key(EntityKind kind) {
  return std::string{"entity.minecraft."}.append(name_of(kind));
}

}  // namespace orrery::data
