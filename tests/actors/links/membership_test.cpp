#include "actors/cluster/membership.hpp"

#include <gtest/gtest.h>

namespace orrery::actors {
namespace {

/// Node 1 of three, which renews on time unless a test stops it.
class MembershipOfThree : public ::testing::Test {
 protected:
  static constexpr Nanoseconds term = 3 * second;
  static constexpr Nanoseconds beat = term / 12;

  MembershipOfThree() {
    for (const std::uint32_t number : {1, 2, 3}) {
      census.members.push_back({NodeId{number}, Tenure{number}});
    }
    membership.note_linked(NodeId{2});
    pass(beat);
  }

  void pass(Nanoseconds span, bool in_session = false, bool holds_seat = false) {
    for (const Nanoseconds end = now + span; now < end;) {
      now += beat;
      membership.take({Tenure{1}, census, now}, now);
      membership.note(now, in_session, holds_seat);
    }
  }

  void give_seat_to(std::uint64_t tenure) { census.seat = Lease{LeaseId::seat, Tenure{tenure}, 1}; }

  Nanoseconds now = 0;
  Census census;
  Membership membership{NodeId{1}, Tenure{1}, term, now};
};

TEST_F(MembershipOfThree, ItIsSafeUntilTwoBeatsShortOfATermFromWhenItAsked) {
  membership.take({Tenure{1}, census, 10 * second}, 12 * second);
  EXPECT_EQ(membership.safe_until(), 12'500 * millisecond);
  EXPECT_FALSE(membership.take({Tenure{1}, census, 9 * second}, 12 * second));
  EXPECT_EQ(membership.safe_until(), 12'500 * millisecond);
  membership.take({.began = 12 * second}, 12 * second);
  EXPECT_LT(membership.safe_until(), 0);
}

TEST_F(MembershipOfThree, ItBidsOnlyForAFreeSeatAndOnFreshNews) {
  EXPECT_TRUE(membership.should_bid(now, Duty::serving));
  EXPECT_FALSE(membership.should_bid(now + term, Duty::serving));
  give_seat_to(2);
  pass(2 * term);
  EXPECT_FALSE(membership.should_bid(now, Duty::serving));
}

TEST_F(MembershipOfThree, OneThatDrainsBidsLaterAndOneThatIsCutOffLast) {
  EXPECT_FALSE(membership.should_bid(now, Duty::draining));
  pass(term / 3);
  EXPECT_TRUE(membership.should_bid(now, Duty::draining));
  membership.note_unlinked(NodeId{2});
  EXPECT_FALSE(membership.should_bid(now, Duty::serving));
  pass(term * 2 / 3);
  EXPECT_TRUE(membership.should_bid(now, Duty::serving));
}

TEST_F(MembershipOfThree, ASeatThatIsCutOffGivesWayBeforeAMemberWould) {
  give_seat_to(1);
  pass(beat, true, true);
  membership.note_unlinked(NodeId{2});
  pass(term * 3 / 2 - beat, true, true);
  EXPECT_FALSE(membership.reason_to_resign(now, true, true));
  pass(beat, true, true);
  EXPECT_TRUE(membership.reason_to_resign(now, true, true));
}

TEST_F(MembershipOfThree, ASeatDoesNotGiveWayToTheDead) {
  give_seat_to(1);
  pass(beat, true, true);
  membership.note_unlinked(NodeId{2});
  census.lapsed = {Tenure{2}, Tenure{3}};
  pass(3 * term, true, true);
  EXPECT_FALSE(membership.reason_to_resign(now, true, true));
}

TEST_F(MembershipOfThree, AMemberWithoutASessionResignsOnlyIfItHasWorlds) {
  give_seat_to(3);
  pass(beat, true);
  pass(2 * term - beat);
  EXPECT_FALSE(membership.reason_to_resign(now, false, true));
  pass(beat);
  EXPECT_TRUE(membership.reason_to_resign(now, false, true));
  EXPECT_FALSE(membership.reason_to_resign(now, false, false));
}

TEST_F(MembershipOfThree, TimeWithoutTheStoreIsNotHeldAgainstTheSeat) {
  give_seat_to(3);
  pass(beat, true);
  now += 10 * term;
  EXPECT_FALSE(membership.reason_to_resign(now, false, true));
  pass(term);
  EXPECT_FALSE(membership.reason_to_resign(now, false, true));
}

}  // namespace
}  // namespace orrery::actors
