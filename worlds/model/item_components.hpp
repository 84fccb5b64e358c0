#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "runtime/base/result.hpp"
#include "worlds/data/ids.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery {

/// One stack's components, as binary NBT. The largest window, 91 such stacks, then fits one frame uncompressed.
inline constexpr std::size_t max_component_bytes = std::size_t{16} * 1024;
/// Lists and compounds within one component. Clients and saves take 512, and a save nests the stack further.
inline constexpr int max_component_depth = 64;

/// How a component's value is saved, and so how it is checked and sent.
enum class ComponentForm : std::uint8_t {
  marker,        ///< An empty compound.
  flag,          ///< 0 or 1.
  number,        ///< A whole number in the rule's range.
  color,         ///< Any 32-bit number.
  choice,        ///< One of the rule's choices.
  data,          ///< Any compound.
  text,          ///< Literal or translated text, with colours and styles.
  lines,         ///< A list of texts, as long as the rule's range allows.
  enchantments,  ///< Levels in the rule's range, by name.
  potion,        ///< A potion's name, alone or as a compound's `potion`.
  fireworks,     ///< A compound with at most a `flight_duration`, in the rule's range.
  variant,       ///< The name of an entry in the rule's registry.
};

struct ComponentRule {
  /// With its namespace.
  std::string_view name;
  ComponentForm form{};
  std::int32_t min = 0;
  std::int32_t max = 0;
  std::string_view registry;
  /// In the order of their ids.
  std::span<const std::string_view> choices;
};

/// As binary NBT.
std::size_t encoded_bytes(const nbt::Tag& tag);

/// Every component that Orrery keeps.
std::span<const ComponentRule> component_rules();

/// Why a stack cannot be made with these components, if it cannot. Names have their namespace ("minecraft:damage") and
/// values are as the game saves them; a whole number may be of any integer type.
std::optional<Error> check_components(const nbt::Compound& components);

struct ValidComponent {
  const ComponentRule* rule = nullptr;
  const nbt::Tag* value = nullptr;
};

/// As many of `components` as pass the check together. The values point into `components`.
std::vector<ValidComponent> valid_components(const nbt::Compound& components);

inline constexpr int max_enchantment_level = 255;
inline constexpr int max_container_slots = 256;
/// A larger stack is shown in chat without its components.
inline constexpr std::size_t max_hovered_component_bytes = 4096;

/// The entry whose name is `name` in the game's namespace, found without building that name.
const nbt::Tag* find_named(const nbt::Compound& compound, std::string_view name);
Result<nbt::Tag> canonical_component(std::string_view name, const nbt::Tag& value);
bool is_default_component(Item item, std::string_view name, const nbt::Tag& canonical);
Result<nbt::Compound> canonical_components(Item item, const nbt::Compound& components);
Result<nbt::Tag> canonical_stack(const nbt::Tag& tag);

}  // namespace orrery
