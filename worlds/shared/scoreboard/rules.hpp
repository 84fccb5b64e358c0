#pragma once

#include "worlds/shared/scoreboard/scoreboard.hpp"

// What follows from the scoreboard, and what changes it besides commands.

namespace orrery {

/// `name` with the prefix, suffix and colour of the holder's team.
Text in_team_looks(const Scoreboard& board, std::string_view holder, Text name);
/// The same for each of a message's arguments that `player_name` made.
Text with_team_looks(const Scoreboard& board, Text message);

bool hears_of_death(const Scoreboard& board, std::string_view listener, std::string_view victim);

// On a full board, these two add no score.

/// Adds 1 in every objective with this criterion.
void count_for(Scoreboard& board, Criterion criterion, const std::string& holder);
void measure_for(Scoreboard& board, Criterion criterion, const std::string& holder, std::int32_t value);

/// For an entity that has ended.
void forget_holder(Scoreboard& board, std::string_view holder);

/// Scores wrap around, as the game's do.
constexpr std::int32_t wrapped(std::int64_t value) {
  return static_cast<std::int32_t>(value);
}

}  // namespace orrery
