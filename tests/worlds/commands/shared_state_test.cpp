#include "worlds/shared/shared_state.hpp"

#include <gtest/gtest.h>

namespace orrery {
namespace {

constexpr Uuid first{1, 1};
constexpr Uuid second{2, 2};

TEST(SharedState, ANameIsPinnedToTheFirstAccountThatBringsIt) {
  SharedState state;
  SharedWrite write{writes::AddOperator{{"alex"}}};
  EXPECT_EQ(unresolved_player(write)->name, "alex");
  apply(state, write);
  EXPECT_EQ(permission_level(state, second, "Alex"), 4);
  EXPECT_TRUE(apply(state, {writes::Seen{first, "Alex"}}));
  EXPECT_FALSE(needs_pinning(state, first, "Alex"));
  EXPECT_FALSE(needs_pinning(state, second, "Alex"));
  EXPECT_EQ(permission_level(state, second, "Alex"), 0);
  EXPECT_EQ(permission_level(state, first, "Renamed"), 4);
}

TEST(SharedState, ABanFollowsARenameAndOnePardonLiftsIt) {
  SharedState state;
  apply(state, {writes::AddBan{{"Old", first}, "griefing", "Server"}});
  apply(state, {writes::AddBan{{"New"}, "", "Server"}});
  EXPECT_TRUE(apply(state, {writes::Seen{first, "New"}}));
  EXPECT_EQ(refusal(state, {first, "New"}), translate("multiplayer.disconnect.banned.reason", {literal("griefing")}));
  EXPECT_FALSE(refusal(state, {second, "Old"}));
  EXPECT_TRUE(apply(state, {writes::Remove{{"New", first}, writes::Remove::List::bans}}));
  EXPECT_FALSE(refusal(state, {first, "New"}));
}

TEST(SharedState, AnEntryIsRemovedByItsNameAfterAnotherAccountTookThatName) {
  SharedState state{.operators = {{{"Alex", first}}}};
  EXPECT_TRUE(apply(state, {writes::Remove{{"Alex", second}, writes::Remove::List::operators}}));
  EXPECT_EQ(state, SharedState{});
}

TEST(SharedState, OperatorsPassTheWhitelistButNotABan) {
  SharedState state{.operators = {{{"Alex", first}}}, .whitelist_on = true};
  EXPECT_FALSE(refusal(state, {first, "Alex"}));
  EXPECT_EQ(refusal(state, {second, "Sam"}), translate("multiplayer.disconnect.not_whitelisted"));
  apply(state, {writes::AddBan{{"ALEX"}}});
  EXPECT_TRUE(refusal(state, {first, "Alex"}));
}

}  // namespace
}  // namespace orrery
