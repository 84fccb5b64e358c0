#include "worlds/shared/scoreboard/scoreboard.hpp"

#include <gtest/gtest.h>

#include "tests/actors/support/test_node.hpp"
#include "worlds/format/save_reader.hpp"
#include "worlds/shared/shared_state.hpp"

namespace orrery::testing {
namespace {

TEST(SavedScoreboard, IsWrittenByItselfAndOutlivesCrashesOfActors) {
  TestStorage storage;
  TestNode node(storage);
  node.run("scoreboard objectives add n dummy");
  for (const char* actor : {"shared-state", "directory", "autosave"}) {
    node.run("scoreboard players add x n 1");
    node.cycle(2);
    node.crash(actor);
  }
  EXPECT_TRUE(read_scoreboard(storage).all<Score>().empty());
  ASSERT_TRUE(node.until([&] { return read_scoreboard(storage).score_or_zero("n", "x").value == 3; }));

  node.run("scoreboard players add x n 1");
  ASSERT_TRUE(node.stop());
  EXPECT_EQ(read_scoreboard(storage).score_or_zero("n", "x").value, 4);
}

TEST(SavedScoreboard, TheReplicaHasOnlyTheTeamsOfPlayersWhoAreOnline) {
  TestStorage storage;
  TestNode node(storage);
  for (const char* line :
       {"team add a", "team join a Alex", "team join a Absent", "team modify a friendlyFire false"}) {
    node.run(line);
  }
  node.join("Alex");
  node.run("save-all");
  const Allegiances allegiances = read_server(storage).shared->allegiances;
  ASSERT_EQ(allegiances.size(), 1U);
  EXPECT_EQ(allegiances.begin()->second, (Allegiance{"a", false}));
}

}  // namespace
}  // namespace orrery::testing
