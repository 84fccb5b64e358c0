#pragma once

#include <array>
#include <variant>

#include "worlds/commands/filters.hpp"
#include "worlds/commands/parsing/syntax.hpp"

namespace orrery::commands {

struct ScoreTest {
  std::string objective;
  Interval range;
};

struct Selector {
  /// Set for a player's name, in place of all the rest.
  std::optional<std::string> player_name;
  /// Its origin is set when it is used.
  EntityFilter filter;
  /// These two are tested on what the worlds find. An empty name asks for an entity on no team.
  std::vector<NameTest> teams;
  std::vector<ScoreTest> scores;
  /// The options x, y and z.
  std::array<std::optional<double>, 3> origin;
  EntitySort sort{};
  /// None selects all that match.
  std::optional<std::int32_t> limit;
  bool self = false;
  /// It has an option about place, so it looks only in the source's world.
  bool local = false;
  /// It has an option that only a world can test.
  bool tested = false;
};

inline Selector self_selector() {
  return {.limit = 1, .self = true};
}

/// A selector, a player's name or a UUID.
Selector read_selector(Reader& reader);

// These give a Selector.
ArgumentType entities_type();
ArgumentType entity_type();
ArgumentType players_type();
ArgumentType player_type();
/// Its name may be that of a player who is not online.
ArgumentType profiles_type();

/// The rest of the line, with the selectors in it.
struct Message {
  std::vector<std::variant<std::string, Selector>> parts;
};

/// Gives a Message.
ArgumentType message_type();

}  // namespace orrery::commands
