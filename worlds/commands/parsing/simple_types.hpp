#pragma once

#include <algorithm>

#include "worlds/commands/parsing/syntax.hpp"

namespace orrery::commands {

/// Gives a std::int32_t.
ArgumentType integer_type(std::int32_t min);
/// Gives a std::int64_t.
ArgumentType long_type();
/// Gives a std::int32_t of ticks, from `3`, `3t`, `1.5s` or `2d`.
ArgumentType time_type(std::int32_t min_ticks);
/// Gives a GameMode.
ArgumentType game_mode_type();

// These give a std::string. Ids lose the game's own namespace.

ArgumentType rest_of_line_type();
/// "eyes" or "feet".
ArgumentType anchor_type();
/// Any id; `suggestions` are only offered.
ArgumentType id_type(std::vector<std::string> suggestions);
/// Any text up to a space, so that the command can say what is wrong with it.
ArgumentType world_type();

/// The place of the next word in `choices`. If it is not there, fails with `error_key` and the word.
std::size_t read_choice(Reader& reader, std::span<const std::string_view> choices, std::string error_key);

/// Offers the entries of one of the game's registries.
Suggester entries_of(std::string_view registry);

/// A tag's members, ascending.
template <class Id>
std::vector<Id> members_of(std::span<const std::uint16_t> members) {
  std::vector<Id> ids;
  for (const std::uint16_t member : members) {
    ids.push_back(Id{member});
  }
  std::sort(ids.begin(), ids.end());
  return ids;
}

}  // namespace orrery::commands
