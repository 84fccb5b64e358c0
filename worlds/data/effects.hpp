#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "worlds/data/attributes.hpp"
#include "worlds/data/effect_names.hpp"
#include "worlds/data/potion_names.hpp"

// Status effects, potions and brewing. Test an id from outside against `effect_count` or `potion_count` first.
namespace orrery::data {

enum class EffectCategory : std::uint8_t { beneficial, harmful, neutral };

struct EffectFacts {
  EffectCategory category;
  bool instant;
  std::uint32_t color;  ///< 0xRRGGBB.
  Modifiers modifiers;  ///< Each amount counts once for each level: times the amplifier plus one.
};

std::string_view name_of(Effect effect);
std::optional<Effect> find_effect(std::string_view name);
const EffectFacts& facts_of(Effect effect);

struct EffectDose {
  Effect effect;
  std::uint8_t amplifier;
  std::int32_t duration_ticks;
};

namespace tables {
extern const EffectDose dose_pool[];
}

using EffectDoses = Run<EffectDose, tables::dose_pool>;

struct PotionFacts {
  EffectDoses effects;
  std::uint32_t color;  ///< 0xRRGGBB.
};

std::string_view name_of(Potion potion);
std::optional<Potion> find_potion(std::string_view name);
const PotionFacts& facts_of(Potion potion);

/// What a potion becomes with this ingredient, in any kind of bottle.
std::optional<Potion> brewed_potion(Potion potion, Item ingredient);
/// What the bottle becomes: a splash potion with gunpowder, and that a lingering one with dragon's breath.
std::optional<Item> brewed_bottle(Item bottle, Item ingredient);
bool is_brewing_ingredient(Item item);

}  // namespace orrery::data
