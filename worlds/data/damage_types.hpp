#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "worlds/data/damage_type_names.hpp"
#include "worlds/data/pools.hpp"

// Facts about kinds of damage. Test an id from outside against `damage_type_count` first.
namespace orrery::data {

/// When the difficulty changes the amount.
enum class DamageScaling : std::uint8_t { never, when_caused_by_living_non_player, always };
/// Chooses the sound that a hurt player makes.
enum class DamageFeel : std::uint8_t { hurt, thorns, drowning, burning, poking, freezing };
enum class DeathMessageKind : std::uint8_t { usual, fall_variants, intentional_game_design };

struct DamageTypeFacts {
  Label message_id;  ///< What follows "death.attack.".
  float exhaustion;
  DamageScaling scaling;
  DamageFeel feel;
  DeathMessageKind death_message;
  std::uint64_t tags;  ///< A bit for each DamageTag.
};

std::string_view name_of(DamageType type);
std::optional<DamageType> find_damage_type(std::string_view name);
const DamageTypeFacts& facts_of(DamageType type);

/// DamageTag is generated, with a value for each of the game's tags: `has_tag(type, DamageTag::bypasses_armor)`.
inline bool has_tag(DamageType type, DamageTag tag) {
  return (facts_of(type).tags >> static_cast<unsigned>(tag) & 1U) != 0;
}

}  // namespace orrery::data
