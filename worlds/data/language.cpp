#include "worlds/data/language.hpp"

#include "worlds/data/tables.hpp"

namespace orrery::data {

std::optional<std::string_view> english(std::string_view key) {
  const auto index = tables::language_keys.find(key);
  return index ? std::optional{tables::language_texts[*index]} : std::nullopt;
}

}  // namespace orrery::data
