#include "worlds/shared/scoreboard/scoreboard.hpp"

#include <gtest/gtest.h>

#include "runtime/base/random.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/format/save_layout.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::testing {
namespace {

void write_at_random(Scoreboard& board, Random& random) {
  const auto pick = [&](int count) { return static_cast<int>(random.fraction() * count); };
  const std::string name(1, static_cast<char>('a' + pick(3)));
  const std::string holder = "é/" + std::to_string(pick(4));
  const int choice = pick(10);
  if (choice == 0) {
    board.erase<Objective>(name);
  } else if (choice == 1) {
    board.erase<Team>(name);
  } else if (choice == 2) {
    board.erase_scores_of({holder});
  } else if (choice < 5) {
    board.put(Team{name, literal(holder)});
    board.put(TeamMember{holder, name});
  } else {
    board.put(Objective{name});
    board.put(Score{name, holder, pick(3)});
    board.put(ShownObjective{display_slots().at(pick(19)), name});
  }
}

TEST(Scoreboard, ItsChangesKeepTheSaveEqualToIt) {
  TestStorage storage;
  Scoreboard board;
  Random random(7);
  for (int round = 0; round < 100; ++round) {
    for (int write = 0; write <= round % 8; ++write) {
      write_at_random(board, random);
    }
    storage.commit(changes_to_save(board.take_changes()).encoded());
    const Scoreboard saved = read_scoreboard(storage);
    ASSERT_EQ(saved.all<Objective>(), board.all<Objective>());
    ASSERT_EQ(saved.all<Score>(), board.all<Score>());
    ASSERT_EQ(saved.all<ShownObjective>(), board.all<ShownObjective>());
    ASSERT_EQ(saved.all<Team>(), board.all<Team>());
    ASSERT_EQ(saved.all<TeamMember>(), board.all<TeamMember>());
  }
}

TEST(Scoreboard, AFullOneRefusesMoreAndStillSavesOnlyWhatChanges) {
  Scoreboard board;
  const std::string name(scoreboard_limits::name_bytes, 'n');
  EXPECT_TRUE(board.put(Objective{name + "n"}));
  EXPECT_FALSE(board.put(Objective{name}));
  int held = 0;
  while (!board.put(Score{name, std::to_string(held) + name.substr(8)})) {
    ++held;
  }
  EXPECT_NEAR(held, scoreboard_limits::total_bytes / 265.0, 100);
  board.take_changes();
  const std::string first = "0" + name.substr(8);
  for (int value = 1; value <= 1000; ++value) {
    ASSERT_FALSE(board.put(Score{name, first, value}));
  }
  EXPECT_EQ(changes_to_save(board.take_changes()).writes.size(), 1U);
  board.erase<Score>(name, first);
  EXPECT_FALSE(board.put(Score{name, "another"}));
}

TEST(Scoreboard, ASavedScoreWithoutItsObjectiveIsDamage) {
  TestStorage storage;
  Scoreboard board;
  board.put(Score{"gone", "Alex"});
  storage.commit(changes_to_save(board.take_changes()).encoded());
  EXPECT_THROW(read_scoreboard(storage), MalformedData);
}

TEST(Allegiances, OnlyATeamWithoutFriendlyFireProtects) {
  const Uuid one{0, 1};
  const Uuid mate{0, 2};
  const Uuid foe{0, 3};
  SharedState state;
  EXPECT_FALSE(same_team(state, one, mate));
  apply(state, {writes::SetAllegiances{{{one, {"a", false}}, {mate, {"a", false}}, {foe, {"b", false}}}}});
  EXPECT_FALSE(team_allows_harm(state, one, mate));
  EXPECT_TRUE(team_allows_harm(state, one, foe));
  apply(state, {writes::SetAllegiances{{{one, {"a", true}}, {mate, {"a", true}}}}});
  EXPECT_TRUE(same_team(state, one, mate) && team_allows_harm(state, one, mate));
}

}  // namespace
}  // namespace orrery::testing
