#pragma once

#include "worlds/anvil/tags.hpp"

// Upgrades of the values that items, entities and block entities have in common. Each leaves the form of 26.1.
namespace orrery::anvil {

/// A text, which was a string of JSON.
void upgrade_text(Tag& text, int version);
/// The entry, or each element of it.
void upgrade_texts(Compound& owner, std::string_view key, int version);

/// Empty for a number that was no effect's.
std::string_view effect_numbered(int number);
void upgrade_effect(Compound& effect, int version);
/// Moves the fields of an old potion, arrow or cloud into a `potion_contents`.
Compound take_potion_contents(Compound& owner, int version);

/// "minecraft:max_health" for "generic.max_health".
Tag present_attribute(std::string_view name);
/// Of an attribute.
void upgrade_modifier(Compound& modifier, int version);

/// From a name, or from `{Name, Id, Properties}`.
Tag profile_from_owner(Tag owner);
/// From `{X, Y, Z}`.
void upgrade_position(Compound& owner, std::string_view key, std::string_view new_key);
/// From three entries, whose names are the prefix and X, Y and Z.
void gather_position(Compound& owner, std::string_view prefix, std::string_view new_key);
/// From the name that a key had to have. Empty for no lock.
Compound lock_from_name(const std::string& name);
Tag dye_numbered(int number);

}  // namespace orrery::anvil
