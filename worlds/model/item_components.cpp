#include "worlds/model/item_components.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>

#include <fmt/core.h>

#include "worlds/data/items.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/model/item_text.hpp"
#include "worlds/model/names.hpp"

namespace orrery {
namespace {

using enum ComponentForm;

constexpr std::int32_t lowest = std::numeric_limits<std::int32_t>::min();
constexpr std::int32_t highest = std::numeric_limits<std::int32_t>::max();
constexpr std::array<std::string_view, 4> rarities{"common", "uncommon", "rare", "epic"};

constexpr auto rules = std::to_array<ComponentRule>({
    {"minecraft:custom_data", ComponentForm::data},
    {"minecraft:custom_name", text},
    {"minecraft:damage", number, 0, highest},
    {"minecraft:dyed_color", color, lowest, highest},
    {"minecraft:enchantment_glint_override", flag, 0, 1},
    {"minecraft:enchantments", enchantments, 1, 255, "enchantment"},
    {"minecraft:fireworks", fireworks, 0, 127},
    {"minecraft:item_name", text},
    {"minecraft:lore", lines, 0, 256},
    {"minecraft:map_color", color, lowest, highest},
    {"minecraft:max_damage", number, 1, highest},
    {"minecraft:max_stack_size", number, 1, 99},
    {"minecraft:ominous_bottle_amplifier", number, 0, 4},
    {"minecraft:painting/variant", variant, 0, 0, "painting_variant"},
    {"minecraft:potion_contents", potion, 0, 0, "potion"},
    {"minecraft:rarity", choice, 0, 0, "", rarities},
    {"minecraft:repair_cost", number, 0, highest},
    {"minecraft:stored_enchantments", enchantments, 1, 255, "enchantment"},
    {"minecraft:unbreakable", marker},
});

bool in_range(const ComponentRule& rule, const nbt::Tag& tag) {
  const auto value = whole_number(tag);
  return value && *value >= rule.min && *value <= rule.max;
}

bool in_registry(const ComponentRule& rule, const nbt::Tag& tag) {
  const auto* name = tag.as<std::string>();
  return name != nullptr && data::registry_id(rule.registry, *name);
}

bool is_compound_of(const nbt::Tag& tag, auto&& accepts) {
  const auto* compound = tag.as<nbt::Compound>();
  return compound != nullptr && std::ranges::all_of(compound->entries(), accepts);
}

bool has_form(const ComponentRule& rule, const nbt::Tag& tag) {
  switch (rule.form) {
    case marker:
      return is_compound_of(tag, [](const nbt::Entry& /*any*/) { return false; });
    case flag:
    case number:
    case color:
      return in_range(rule, tag);
    case choice:
      return tag.as<std::string>() != nullptr && std::ranges::count(rule.choices, *tag.as<std::string>()) != 0;
    case ComponentForm::data:
      return tag.as<nbt::Compound>() != nullptr;
    case text:
      return is_item_text(tag);
    case lines: {
      const auto* list = tag.as<nbt::List>();
      return list != nullptr && std::ssize(*list) <= rule.max && std::ranges::all_of(*list, is_item_text);
    }
    case enchantments:
      return is_compound_of(tag, [&](const nbt::Entry& level) {
        return data::registry_id(rule.registry, level.name) && in_range(rule, level.tag);
      });
    case potion:
      return in_registry(rule, tag) || is_compound_of(tag, [&](const nbt::Entry& field) {
               return field.name == "potion" && in_registry(rule, field.tag);
             });
    case fireworks:
      return is_compound_of(
          tag, [&](const nbt::Entry& field) { return field.name == "flight_duration" && in_range(rule, field.tag); });
    case variant:
      return in_registry(rule, tag);
  }
  return false;
}

std::string expectation(const ComponentRule& rule) {
  switch (rule.form) {
    case marker:
      return "{}";
    case flag:
      return "true or false";
    case number:
    case color:
      return fmt::format("a whole number from {} to {}", rule.min, rule.max);
    case choice:
      return fmt::format("a name such as {}", rule.choices.front());
    case ComponentForm::data:
      return "a compound";
    case text:
      return "text with at most colours, styles and extra parts";
    case lines:
      return fmt::format("a list of at most {} texts with at most colours, styles and extra parts", rule.max);
    case enchantments:
      return fmt::format("known enchantments with levels from {} to {}", rule.min, rule.max);
    case potion:
      return "a known potion and nothing else";
    case fireworks:
      return fmt::format("a flight_duration from {} to {} and nothing else", rule.min, rule.max);
    case variant:
      return fmt::format("the name of a {}", rule.registry);
  }
  return {};
}

/// Checks one component, and takes its size out of what is left for the stack.
Result<ValidComponent> admit(const nbt::Entry& component, std::size_t& bytes_left) {
  const auto* rule = std::ranges::find(rules, component.name, &ComponentRule::name);
  if (rule == rules.end()) {
    return Error{fmt::format("the item component '{:.64}' is not supported", component.name)};
  }
  if (!nests_within(component.tag, max_component_depth)) {
    return Error{fmt::format("{} is nested more than {} deep", rule->name, max_component_depth)};
  }
  if (!has_form(*rule, component.tag)) {
    return Error{fmt::format("{} must be {}", rule->name, expectation(*rule))};
  }
  const std::size_t bytes = encoded_bytes(component.tag);
  if (bytes > bytes_left) {
    return Error{fmt::format("{} takes the item's components past {} bytes", rule->name, max_component_bytes)};
  }
  bytes_left -= bytes;
  return ValidComponent{rule, &component.tag};
}

}  // namespace

std::size_t encoded_bytes(const nbt::Tag& tag) {
  Bytes encoded;
  ByteWriter out(encoded);
  try {
    nbt::write(out, tag);
  } catch (const std::length_error&) {
    return nbt::max_string_bytes;
  }
  return encoded.size();
}

std::span<const ComponentRule> component_rules() {
  return rules;
}

std::optional<Error> check_components(const nbt::Compound& components) {
  std::size_t bytes_left = max_component_bytes;
  for (const nbt::Entry& component : components.entries()) {
    if (const auto admitted = admit(component, bytes_left); !admitted) {
      return admitted.error();
    }
  }
  return std::nullopt;
}

std::vector<ValidComponent> valid_components(const nbt::Compound& components) {
  std::vector<ValidComponent> valid;
  std::size_t bytes_left = max_component_bytes;
  for (const nbt::Entry& component : components.entries()) {
    if (const auto admitted = admit(component, bytes_left)) {
      valid.push_back(*admitted);
    }
  }
  return valid;
}

const nbt::Tag* find_named(const nbt::Compound& compound, std::string_view name) {
  const auto short_name = [](const nbt::Entry& entry) { return without_namespace(entry.name); };
  const auto found = std::ranges::find(compound.entries(), without_namespace(name), short_name);
  return found != compound.entries().end() ? &found->tag : nullptr;
}

Result<nbt::Tag> canonical_component(std::string_view /*name*/, const nbt::Tag& value) {
  return value;
}

bool is_default_component(Item /*item*/, std::string_view name, const nbt::Tag& canonical) {
  name = without_namespace(name);
  return name.ends_with("enchantments") ? canonical == nbt::Tag{nbt::Compound()}
                                        : (name == "damage" || name == "repair_cost") && canonical == nbt::Tag{0};
}

Result<nbt::Compound> canonical_components(Item /*item*/, const nbt::Compound& components) {
  const auto error = check_components(components);
  return error ? Result<nbt::Compound>(*error) : components;
}

Result<nbt::Tag> canonical_stack(const nbt::Tag& tag) {
  return tag.as<nbt::Compound>() != nullptr ? Result<nbt::Tag>(tag) : Error{"a stack must be a compound"};
}

}  // namespace orrery
