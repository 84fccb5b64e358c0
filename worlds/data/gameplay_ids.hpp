#pragma once

#include <cstdint>

namespace orrery {

// Like those of ids.hpp, these numbers are the ids on the wire, and saved data holds names instead. Generated headers
// name each value: `enchantments::fortune`, `effects::speed`, `potions::water`, `damage_types::fall`,
// `attributes::armor`.

enum class Attribute : std::uint8_t {};
enum class DamageType : std::uint8_t {};
enum class Effect : std::uint8_t {};
enum class Enchantment : std::uint8_t {};
enum class Potion : std::uint8_t {};

}  // namespace orrery
