#include "worlds/data/enchantments.hpp"

#include <algorithm>

#include "worlds/data/fact_tables.hpp"
#include "worlds/data/indexes.hpp"

namespace orrery::data {
namespace {

bool excludes(Enchantment enchantment, Enchantment other) {
  return (facts_of(enchantment).excluded >> index_of(other) & 1U) != 0;
}

}  // namespace

std::string_view name_of(Enchantment enchantment) {
  return tables::enchantment_names[index_of(enchantment)];
}

std::optional<Enchantment> find_enchantment(std::string_view name) {
  return tables::enchantment_names.find_as<Enchantment>(name);
}

const EnchantmentFacts& facts_of(Enchantment enchantment) {
  return tables::enchantment_rows[index_of(enchantment)];
}

bool are_compatible(Enchantment first, Enchantment second) {
  return first != second && !excludes(first, second) && !excludes(second, first);
}

bool contains(const Tag& tag, Enchantment enchantment) {
  return std::find(tag.members.begin(), tag.members.end(), index_of(enchantment)) != tag.members.end();
}

}  // namespace orrery::data
