#include "worlds/format/saved_names.hpp"

#include <fmt/core.h>

#include "runtime/base/bytes.hpp"
#include "worlds/data/attributes.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/damage_types.hpp"
#include "worlds/data/effects.hpp"
#include "worlds/data/enchantments.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/items.hpp"
#include "worlds/data/recipes.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::saved {
namespace {

/// A damaged name may be 64 KiB long, and its message goes into a log.
constexpr std::size_t max_quoted_bytes = 200;

template <class Id>
Id known(std::optional<Id> id, std::string_view kind, std::string_view name) {
  if (!id) {
    refuse_unknown(kind, name);
  }
  return *id;
}

}  // namespace

void refuse_unknown(std::string_view kind, std::string_view name) {
  throw MalformedData(fmt::format("unknown {} '{}'", kind, printable(name.substr(0, max_quoted_bytes))));
}

std::string name_of(BlockState state) {
  return data::state_text(state);
}

std::string_view name_of(Block block) {
  return data::name_of(block);
}

std::string_view name_of(Item item) {
  return data::name_of(item);
}

std::string_view name_of(EntityKind kind) {
  return data::name_of(kind);
}

std::string_view name_of(Biome biome) {
  return data::name_of(biome);
}

std::string_view name_of(BlockEntityKind kind) {
  return data::name_of(kind);
}

std::string_view name_of(Attribute attribute) {
  return data::name_of(attribute);
}

std::string_view name_of(DamageType type) {
  return data::name_of(type);
}

std::string_view name_of(Effect effect) {
  return data::name_of(effect);
}

std::string_view name_of(Enchantment enchantment) {
  return data::name_of(enchantment);
}

std::string_view name_of(Potion potion) {
  return data::name_of(potion);
}

std::string_view name_of(data::RecipeId recipe) {
  return data::recipe(recipe).name;
}

void parse_name(std::string_view name, BlockState& state) {
  const auto parsed = data::parse_state(name);
  state = known(parsed ? std::optional(*parsed) : std::nullopt, "block", name);
}

void parse_name(std::string_view name, Block& block) {
  block = known(data::find_block(name), "block", name);
}

void parse_name(std::string_view name, Item& item) {
  item = known(data::find_item(name), "item", name);
}

void parse_name(std::string_view name, EntityKind& kind) {
  kind = known(data::find_entity_kind(name), "entity kind", name);
}

void parse_name(std::string_view name, Biome& biome) {
  biome = known(data::find_biome(name), "biome", name);
}

void parse_name(std::string_view name, BlockEntityKind& kind) {
  kind = known(data::find_block_entity_kind(name), "block entity kind", name);
}

void parse_name(std::string_view name, Attribute& attribute) {
  attribute = known(data::find_attribute(name), "attribute", name);
}

void parse_name(std::string_view name, DamageType& type) {
  type = known(data::find_damage_type(name), "damage type", name);
}

void parse_name(std::string_view name, Effect& effect) {
  effect = known(data::find_effect(name), "effect", name);
}

void parse_name(std::string_view name, Enchantment& enchantment) {
  enchantment = known(data::find_enchantment(name), "enchantment", name);
}

void parse_name(std::string_view name, Potion& potion) {
  potion = known(data::find_potion(name), "potion", name);
}

void parse_name(std::string_view name, data::RecipeId& recipe) {
  const data::Recipe* found = data::find_recipe(name);
  if (found == nullptr) {
    refuse_unknown("recipe", name);
  }
  recipe = data::id_of(*found);
}

}  // namespace orrery::saved
