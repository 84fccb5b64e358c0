#include "worlds/data/damage_types.hpp"

#include "worlds/data/fact_tables.hpp"
#include "worlds/data/indexes.hpp"

namespace orrery::data {

std::string_view name_of(DamageType type) {
  return tables::damage_type_names[index_of(type)];
}

std::optional<DamageType> find_damage_type(std::string_view name) {
  return tables::damage_type_names.find_as<DamageType>(name);
}

const DamageTypeFacts& facts_of(DamageType type) {
  return tables::damage_type_rows[index_of(type)];
}

}  // namespace orrery::data
