#include "worlds/data/effects.hpp"

#include <algorithm>

#include "worlds/data/fact_tables.hpp"
#include "worlds/data/indexes.hpp"

namespace orrery::data {
namespace {

template <class Id>
std::optional<Id> brewed(std::span<const tables::BrewRow> brews, Id from, Item ingredient) {
  for (const tables::BrewRow& brew : brews) {
    if (brew.ingredient == ingredient && brew.from == index_of(from)) {
      return static_cast<Id>(brew.to);
    }
  }
  return std::nullopt;
}

}  // namespace

std::string_view name_of(Effect effect) {
  return tables::mob_effect_names[index_of(effect)];
}

std::optional<Effect> find_effect(std::string_view name) {
  return tables::mob_effect_names.find_as<Effect>(name);
}

const EffectFacts& facts_of(Effect effect) {
  return tables::effect_rows[index_of(effect)];
}

std::string_view name_of(Potion potion) {
  return tables::potion_names[index_of(potion)];
}

std::optional<Potion> find_potion(std::string_view name) {
  return tables::potion_names.find_as<Potion>(name);
}

const PotionFacts& facts_of(Potion potion) {
  return tables::potion_rows[index_of(potion)];
}

std::optional<Potion> brewed_potion(Potion potion, Item ingredient) {
  return brewed(tables::potion_brews, potion, ingredient);
}

std::optional<Item> brewed_bottle(Item bottle, Item ingredient) {
  return brewed(tables::bottle_brews, bottle, ingredient);
}

bool is_brewing_ingredient(Item item) {
  const auto uses_item = [&](const tables::BrewRow& brew) { return brew.ingredient == item; };
  return std::any_of(tables::potion_brews.begin(), tables::potion_brews.end(), uses_item) ||
         std::any_of(tables::bottle_brews.begin(), tables::bottle_brews.end(), uses_item);
}

}  // namespace orrery::data
