#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "worlds/data/gameplay_ids.hpp"
#include "worlds/data/ids.hpp"
#include "worlds/model/recipe_book.hpp"

// The names under which ids are saved. Their numbers change with the game's version; their names seldom do.

namespace orrery::saved {

/// Throws MalformedData with "unknown KIND 'NAME'".
[[noreturn]] void refuse_unknown(std::string_view kind, std::string_view name);

std::string name_of(BlockState state);
std::string_view name_of(Block block);
std::string_view name_of(Item item);
std::string_view name_of(EntityKind kind);
std::string_view name_of(Biome biome);
std::string_view name_of(BlockEntityKind kind);
std::string_view name_of(Attribute attribute);
std::string_view name_of(DamageType type);
std::string_view name_of(Effect effect);
std::string_view name_of(Enchantment enchantment);
std::string_view name_of(Potion potion);
std::string_view name_of(data::RecipeId recipe);

// These throw MalformedData for a name that this version does not have.

void parse_name(std::string_view name, BlockState& state);
void parse_name(std::string_view name, Block& block);
void parse_name(std::string_view name, Item& item);
void parse_name(std::string_view name, EntityKind& kind);
void parse_name(std::string_view name, Biome& biome);
void parse_name(std::string_view name, BlockEntityKind& kind);
void parse_name(std::string_view name, Attribute& attribute);
void parse_name(std::string_view name, DamageType& type);
void parse_name(std::string_view name, Effect& effect);
void parse_name(std::string_view name, Enchantment& enchantment);
void parse_name(std::string_view name, Potion& potion);
void parse_name(std::string_view name, data::RecipeId& recipe);

template <class Enum>
concept ListsItsNames = requires(Enum value) { names_of(value); };

template <ListsItsNames Enum>
std::string_view name_of(Enum value) {
  return names_of(value).at(static_cast<std::size_t>(value));
}

template <ListsItsNames Enum>
void parse_name(std::string_view name, Enum& value) {
  const auto names = names_of(value);
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) {
    refuse_unknown("value", name);
  }
  value = static_cast<Enum>(found - names.begin());
}

template <class T>
concept Named = requires(T value) { saved::parse_name("", value); };

}  // namespace orrery::saved
