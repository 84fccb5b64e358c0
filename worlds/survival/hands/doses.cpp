#include <algorithm>
#include <array>

#include "worlds/data/item_names.hpp"
#include "worlds/items/fields.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/hands/consume.hpp"

namespace orrery {
namespace {

constexpr std::int32_t usual_stew_ticks = 160;
constexpr std::int32_t omen_ticks = 120'000;

std::int32_t number_or(const nbt::Tag* tag, std::int32_t otherwise) {
  return static_cast<std::int32_t>(tag != nullptr ? whole_number(*tag).value_or(otherwise) : otherwise);
}

void add_listed(std::vector<ActiveEffect>& doses, const nbt::Tag* tag, std::int32_t usual_ticks) {
  const auto* list = tag != nullptr ? tag->as<nbt::List>() : nullptr;
  if (list == nullptr) {
    return;
  }
  for (const nbt::Tag& entry : *list) {
    const auto* fields = entry.as<nbt::Compound>();
    const auto* id = fields != nullptr ? fields->get<std::string>("id") : nullptr;
    if (const auto effect = id != nullptr ? data::find_effect(*id) : std::nullopt) {
      const bool particles = number_or(fields->find("show_particles"), 1) != 0;
      doses.push_back({.effect = *effect,
                       .ticks = number_or(fields->find("duration"), usual_ticks),
                       .amplifier = static_cast<std::uint8_t>(number_or(fields->find("amplifier"), 0)),
                       .ambient = number_or(fields->find("ambient"), 0) != 0,
                       .particles = particles,
                       .icon = number_or(fields->find("show_icon"), particles ? 1 : 0) != 0});
    }
  }
}

std::vector<ActiveEffect> potion_doses(const ItemStack& stack) {
  std::vector<ActiveEffect> doses;
  if (const auto potion = data::find_potion(potion_of(stack).value_or(""))) {
    for (const data::EffectDose& dose : data::facts_of(*potion).effects) {
      doses.push_back({dose.effect, dose.duration_ticks, dose.amplifier});
    }
  }
  if (const nbt::Tag* contents = component(stack, "potion_contents");
      contents != nullptr && contents->as<nbt::Compound>() != nullptr) {
    add_listed(doses, contents->as<nbt::Compound>()->find("custom_effects"), 0);
  }
  const double scale = data::defaults_of(stack.item).potion_duration_scale;
  for (ActiveEffect& dose : doses) {
    dose.ticks = dose.ticks > 0 ? std::max(static_cast<std::int32_t>(dose.ticks * scale), 1) : dose.ticks;
  }
  return doses;
}

std::vector<ConsumeEffect> usual_effects(data::ConsumeEffects listed) {
  std::vector<ConsumeEffect> all;
  for (const data::ConsumeEffectFacts& facts : listed) {
    all.push_back({facts.kind, {}, facts.probability, facts.diameter, std::string(facts.sound.view())});
    for (const data::EffectDose& dose : facts.effects) {
      all.back().doses.push_back({dose.effect, dose.duration_ticks, dose.amplifier});
    }
  }
  return all;
}

ConsumeEffect own_effect(const Fields& fields) {
  using Kind = data::ConsumeEffectFacts::Kind;
  // In the order of the enum. Any other type reads as the last, a sound without a name.
  constexpr std::array<std::string_view, 4> types{"apply_effects", "remove_effects", "clear_all_effects",
                                                  "teleport_randomly"};
  constexpr double usual_diameter_blocks = 16;
  ConsumeEffect effect{.kind = static_cast<Kind>(std::ranges::find(types, fields.name("type")) - types.begin()),
                       .probability = static_cast<float>(fields.number("probability", 1)),
                       .diameter_blocks = static_cast<float>(fields.number("diameter", usual_diameter_blocks)),
                       .sound = std::string(fields.name("sound"))};
  add_listed(effect.doses, fields.find("effects"), 0);
  for (std::size_t id = 0; effect.kind == Kind::remove_effects && id < data::effect_count; ++id) {
    if (const auto named = static_cast<Effect>(id); fields.includes("effects", "mob_effect", data::name_of(named))) {
      effect.doses.push_back({.effect = named});
    }
  }
  return effect;
}

std::vector<ConsumeEffect> own_effects(std::span<const nbt::Tag> listed) {
  std::vector<ConsumeEffect> all;
  for (const nbt::Tag& tag : listed) {
    all.push_back(own_effect(Fields(&tag)));
  }
  return all;
}

}  // namespace

std::vector<ConsumeEffect> consume_effects_of(const ItemStack& stack) {
  const Fields own(component(stack, "consumable"));
  const data::ConsumableFacts* usual = data::consumable_of(stack.item);
  return own || usual == nullptr ? own_effects(own.list("on_consume_effects")) : usual_effects(usual->effects);
}

std::optional<std::vector<ConsumeEffect>> death_protection_of(const ItemStack& stack) {
  if (const Fields own{component(stack, "death_protection")}) {
    return own_effects(own.list("death_effects"));
  }
  const data::ConsumeEffects usual = data::defaults_of(stack.item).death_protection;
  return usual.empty() || is_removed(stack, "death_protection") ? std::nullopt : std::optional(usual_effects(usual));
}

std::vector<ActiveEffect> doses_in(const ItemStack& stack) {
  std::vector<ActiveEffect> doses = potion_doses(stack);
  add_listed(doses, component(stack, "suspicious_stew_effects"), usual_stew_ticks);
  if (stack.item == items::ominous_bottle) {
    doses.push_back({.effect = effects::bad_omen,
                     .ticks = omen_ticks,
                     .amplifier = number_or(component(stack, "ominous_bottle_amplifier"), 0),
                     .particles = false});
  }
  return doses;
}

}  // namespace orrery
