#include "worlds/shared/scoreboard/rules.hpp"

namespace orrery {
namespace {

void update_scores(Scoreboard& board, Criterion criterion, const std::string& holder, auto&& next_value) {
  for (const Objective& objective : board.all<Objective>()) {
    if (objective.criterion == criterion) {
      Score score = board.score_or_zero(objective.name, holder);
      score.value = next_value(score.value);
      board.put(std::move(score));
    }
  }
}

}  // namespace

Text in_team_looks(const Scoreboard& board, std::string_view holder, Text name) {
  const Team* team = board.team_of(holder);
  if (team == nullptr) {
    return name;
  }
  Text whole{.children = {team->prefix, std::move(name), team->suffix}};
  return team->color != TeamColor::reset ? colored(std::move(whole), word_for(team->color)) : whole;
}

Text with_team_looks(const Scoreboard& board, Text message) {
  for (Text& argument : message.arguments) {
    if (argument == player_name(argument.content)) {
      argument = in_team_looks(board, argument.content, argument);
    }
  }
  return message;
}

bool hears_of_death(const Scoreboard& board, std::string_view listener, std::string_view victim) {
  const Team* team = board.team_of(victim);
  if (team == nullptr || team->death_messages == TeamVisibility::always) {
    return true;
  }
  const bool is_friend = board.team_of(listener) == team;
  return listener != victim &&
         team->death_messages == (is_friend ? TeamVisibility::own_team : TeamVisibility::other_teams);
}

void count_for(Scoreboard& board, Criterion criterion, const std::string& holder) {
  update_scores(board, criterion, holder, [](std::int64_t value) { return wrapped(value + 1); });
}

void measure_for(Scoreboard& board, Criterion criterion, const std::string& holder, std::int32_t value) {
  update_scores(board, criterion, holder, [value](std::int32_t /*old*/) { return value; });
}

void forget_holder(Scoreboard& board, std::string_view holder) {
  board.erase_scores_of({holder});
  board.erase<TeamMember>(holder);
}

}  // namespace orrery
