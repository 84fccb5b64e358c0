#include "worlds/data/registries.hpp"

#include "worlds/data/tables.hpp"

namespace orrery::data {

std::span<const Registry> synced_registries() {
  return {tables::registry_rows, synced_registry_count};
}

const Registry* find_registry(std::string_view name) {
  const auto index = tables::registry_names.find(name);
  return index ? &tables::registry_rows[*index] : nullptr;
}

std::optional<std::int32_t> registry_id(std::string_view registry, std::string_view entry) {
  const auto* found = find_registry(registry);
  return found != nullptr ? found->entries->find_as<std::int32_t>(entry) : std::nullopt;
}

std::string_view name_of(Biome biome) {
  return tables::worldgen_biome_names[static_cast<std::size_t>(biome)];
}

std::optional<Biome> find_biome(std::string_view name) {
  return tables::worldgen_biome_names.find_as<Biome>(name);
}

const DimensionType* find_dimension_type(std::string_view name) {
  const auto id = tables::dimension_type_names.find(name);
  return id ? &tables::dimension_type_rows[*id] : nullptr;
}

}  // namespace orrery::data
