#include <algorithm>

#include "worlds/data/item_names.hpp"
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

}  // namespace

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
