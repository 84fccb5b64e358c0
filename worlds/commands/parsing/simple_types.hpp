#pragma once

#include <algorithm>

#include "worlds/commands/filters.hpp"
#include "worlds/commands/parsing/syntax.hpp"

namespace orrery::commands {

/// Gives a std::int32_t.
ArgumentType integer_type(std::int32_t min, std::optional<std::int32_t> max = std::nullopt);
ArgumentType any_integer_type();
/// Gives a float.
ArgumentType float_type(float min, std::optional<float> max = std::nullopt);
/// Gives a finite double.
ArgumentType double_type();
/// Gives a bool.
ArgumentType boolean_type();
/// Gives a std::int64_t.
ArgumentType long_type();
/// Gives a std::int32_t of ticks, from `3`, `3t`, `1.5s` or `2d`.
ArgumentType time_type(std::int32_t min_ticks);
/// Gives a GameMode.
ArgumentType game_mode_type();

// These give a std::string. Ids lose the game's own namespace.

ArgumentType word_type();
ArgumentType rest_of_line_type();
/// "eyes" or "feet".
ArgumentType anchor_type();
/// Any id; `suggestions` are only offered.
ArgumentType id_type(std::vector<std::string> suggestions);
/// Any text up to a space, so that the command can say what is wrong with it.
ArgumentType world_type();

/// Fails on an empty one.
std::string read_word(Reader& reader);
/// For an id that is in no registry, and goes to clients. It has its namespace.
std::string read_valid_id(Reader& reader);
/// `3`, `1..5`, `..0.5`. The ends may be in either order, as angles are.
Interval read_interval(Reader& reader);
Interval read_whole_interval(Reader& reader);

/// The place of the next word in `choices`. If it is not there, fails with `error_key` and the word.
std::size_t read_choice(Reader& reader, std::span<const std::string_view> choices, std::string error_key);

Suggester offering(std::vector<std::string> choices);
/// Offers the entries of one of the game's registries.
Suggester entries_of(std::string_view registry);

/// Adds a word that ends the line for each of `words`.
Node with_endings(Node node, std::span<const std::string_view> words, Handler handler);

/// The place of the first of `words` that the line has.
std::optional<std::size_t> place_of_word(const Arguments& arguments, std::span<const std::string_view> words);

/// The value of an enum with `names_of` whose word the line has.
template <class Enum>
std::optional<Enum> word_among(const Arguments& arguments) {
  const auto place = place_of_word(arguments, names_of(Enum{}));
  return place ? std::optional{static_cast<Enum>(*place)} : std::nullopt;
}

/// A tag's members, ascending.
template <class Id>
std::vector<Id> members_of(std::span<const std::uint16_t> members) {
  std::vector<Id> ids;
  for (const std::uint16_t member : members) {
    ids.push_back(static_cast<Id>(member));
  }
  std::sort(ids.begin(), ids.end());
  return ids;
}

}  // namespace orrery::commands
