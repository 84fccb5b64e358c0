#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "worlds/model/nbt.hpp"

// The game's DataVersions. Each upgrade takes the version of the chunk or the file that its value came from.
namespace orrery::anvil {

inline constexpr int oldest_player_version = 2566;  // 1.16
inline constexpr int oldest_version = 2860;         // 1.18
inline constexpr int exported_version = 4786;       // 26.1
inline constexpr int newest_version = 4790;         // 26.1.2

/// The first version that has each.
namespace since {
inline constexpr int one_seed = 3105;
inline constexpr int two_sided_signs = 3439;
inline constexpr int named_effects = 3568;
inline constexpr int pack_slots_from_zero = 3809;
inline constexpr int hardy_wolves = 3812;
inline constexpr int components = 3818;
inline constexpr int named_modifiers = 3945;
inline constexpr int consumables = 4059;
inline constexpr int boat_kinds = 4067;
inline constexpr int text_as_nbt = 4290;
inline constexpr int tooltip_display = 4307;
/// The last of the changes of 1.21.5, which gave most fields the form that they have today.
inline constexpr int plain_positions = 4314;
inline constexpr int spawn_pitch = 4548;
inline constexpr int border_in_ticks = 4657;
inline constexpr int finalized_villagers = 4763;
}  // namespace since

/// Why data of this version cannot be read and what to do about it, if it cannot.
std::optional<std::string> refusal_of_version(int version);
/// The DataVersion of a chunk or a file. Throws MalformedData with that refusal.
int version_of(const nbt::Compound& root);

/// Today's name for a block or an item. Neither name has the game's namespace.
std::string_view present_name(std::string_view name, int version);
/// For `{Name, Properties}`.
void upgrade_block_state(nbt::Compound& state, int version);

}  // namespace orrery::anvil
