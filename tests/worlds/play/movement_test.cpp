#include <cmath>
#include <numbers>

#include "tests/worlds/support/play.hpp"
#include "worlds/entities/angles.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/entities/relocate.hpp"

namespace orrery::testing {
namespace {

class Movement : public Play {
 protected:
  int teleport_id() const { return view().get<ClientSync>(alex).teleport_id; }

  /// Whether the server follows the move. A correction is confirmed, as a client would.
  bool moves_to(Vec3 to) {
    const int before = teleport_id();
    perform(actions::Move{.position = to, .on_ground = true});
    if (teleport_id() != before) {
      perform(actions::ConfirmTeleport{teleport_id()});
      return false;
    }
    return position(alex) == to;
  }
};

TEST_F(Movement, FollowsTheClientAndNormalisesItsRotation) {
  perform(actions::Move{.position = Vec3{0.7, ground + 0.42, 0.5}, .rotation = Rotation{630, 120}});
  EXPECT_EQ(placement_of(view().get<Body>(alex)), (Placement{{0.7, ground + 0.42, 0.5}, {-90, 90}}));
}

TEST_F(Movement, IsIgnoredUntilTheRightTeleportIsConfirmed) {
  edit([&](Tx& tx) { teleport_within(tx, alex, {{5.5, ground, 5.5}}); });
  perform(actions::ConfirmTeleport{teleport_id() - 1});
  EXPECT_FALSE(moves_to({5.6, ground, 5.5}));
  perform(actions::ConfirmTeleport{teleport_id()});
  EXPECT_TRUE(moves_to({5.6, ground, 5.5}));
}

TEST_F(Movement, OneLongLeapIsCorrected) {
  EXPECT_FALSE(moves_to({11, ground, 0.5}));
  EXPECT_EQ(position(alex), (Vec3{0.5, ground, 0.5}));
}

TEST_F(Movement, TenSecondsOfSprintingMayArriveInOneTick) {
  const int before = teleport_id();
  for (int step = 1; step <= 200; ++step) {
    act(alex, actions::Move{.position = Vec3{0.5 + 0.28 * (step % 2), ground, 0.5}});
  }
  tick(20);
  EXPECT_EQ(teleport_id(), before);
}

TEST_F(Movement, ManyShortLeapsDoNotAddUpToFlight) {
  const int before = teleport_id();
  for (int step = 1; step <= 20; ++step) {
    act(alex, actions::Move{.position = Vec3{0.5, ground + 9.0 * step, 0.5}});
  }
  tick();
  EXPECT_NE(teleport_id(), before);
  EXPECT_EQ(position(alex).y, ground + 72);
}

TEST_F(Movement, FallingIsNeverTooFast) {
  put(alex, {0.5, 900, 0.5});
  for (int step = 1; step < 240; ++step) {
    ASSERT_TRUE(moves_to({0.5, 900 - 3.92 * step, 0.5})) << step;
  }
}

TEST_F(Movement, WallsAndFloorsHoldAllButSpectators) {
  fill({1, ground, -2}, {1, ground + 2, 2}, "glass_pane[north=true,south=true]");
  set_block({0, ground + 1, 1}, "stone");
  EXPECT_FALSE(moves_to({2.5, ground, 0.5}));
  EXPECT_FALSE(moves_to({0.5, ground, 1.2}));
  EXPECT_FALSE(moves_to({0.5, ground - 0.2, 0.5}));
  EXPECT_FALSE(moves_to({0.5, ground - 8, 0.5}));
  set_mode(GameMode::spectator);
  EXPECT_TRUE(moves_to({2.5, ground - 2, 0.5}));
}

TEST_F(Movement, TinyStepsDoNotCreepThroughAWall) {
  fill({1, ground, 0}, {1, ground + 1, 0}, "stone");
  for (int step = 0; step < 100; ++step) {
    moves_to(position(alex) + Vec3{0.01, 0, 0});
  }
  EXPECT_NEAR(position(alex).x, 0.7, 0.04);
}

TEST_F(Movement, ABuriedPlayerMayWalkOutAndASwimmerFitsAGap) {
  fill({0, ground, 0}, {0, ground + 1, 0}, "sand");
  EXPECT_TRUE(moves_to({0.5, ground, 1.5}));
  set_block({0, ground + 1, 2}, "stone");
  set_block({0, ground, 1}, "water");
  EXPECT_TRUE(moves_to({0.5, ground, 1.9}));
  EXPECT_TRUE(moves_to({0.5, ground, 2.5}));
}

TEST_F(Movement, NotEvenASpectatorEntersAnUnloadedChunk) {
  set_mode(GameMode::spectator);
  const int before = teleport_id();
  for (int step = 1; step <= 15; ++step) {
    act(alex, actions::Move{.position = Vec3{0.5 + 9 * step, ground, 0.5}});
  }
  tick();
  EXPECT_NE(teleport_id(), before);
  EXPECT_LT(position(alex).x, 100);
}

TEST_F(Movement, AnHonestClientIsNeverCorrectedOnRoughGround) {
  constexpr std::array states{"stone",     "oak_slab",     "oak_stairs", "oak_stairs[facing=east,half=top]",
                              "oak_fence", "white_carpet", "chest",      "snow[layers=4]",
                              "oak_door",  "ladder",       "cauldron",   "oak_trapdoor[half=top]"};
  Random random(2);
  for (int count = 0; count < 250; ++count) {
    const BlockPos at{random.between(-8, 8), ground + random.below(5) / 2 * random.below(2), random.between(-8, 8)};
    set_block(at, states[random.below(states.size())]);
  }
  Body client{.position = {0.5, ground + 4, 0.5}};
  put(alex, client.position);
  Vec3 push;
  int walls = 0;
  for (int step = 0; step < 4000; ++step) {
    if (step % 15 == 0) {
      push = Vec3{random.fraction() - 0.5, 0, random.fraction() - 0.5} - client.position * 0.03;
    }
    const bool jumps = client.on_ground && random.below(8) == 0;
    client.velocity = {push.x, jumps ? 0.42 : (client.velocity.y - 0.08) * air_drag, push.z};
    walls += move_body(view(), entity_kinds::player, client, 0.6) ? 1 : 0;
    ASSERT_TRUE(moves_to(client.position)) << step;
  }
  EXPECT_GT(walls, 500);
}

TEST_F(Movement, OnlyCreativePlayersChooseToFly) {
  perform(actions::Fly{true});
  EXPECT_FALSE(view().get<Abilities>(alex).flying);
  EXPECT_EQ(last<events::PlayerInDoubt>().size(), 1);
  set_mode(GameMode::creative);
  EXPECT_EQ(last<reports::GameModeChanged>().at(0).mode, GameMode::creative);
  perform(actions::Fly{true});
  EXPECT_TRUE(view().get<Abilities>(alex).flying);
  set_mode(GameMode::survival);
  EXPECT_FALSE(view().get<Abilities>(alex).flying);
}

TEST_F(Movement, GesturesAndWordsArePassedOn) {
  act(alex, actions::Sneak{true});
  act(alex, actions::Sprint{true});
  act(alex, actions::Swing{Hand::off});
  act(alex, actions::Chat{"hello"});
  perform(actions::Command{"list"});
  EXPECT_EQ(view().get<Stance>(alex), (Stance{.sneaking = true, .sprinting = true}));
  EXPECT_EQ(last<events::Swung>().at(0).hand, Hand::off);
  EXPECT_EQ(last<reports::Chatted>().at(0).message, "hello");
  EXPECT_EQ(last<reports::CommandIssued>().at(0).source.placement.position, position(alex));
}

TEST_F(Movement, AStandingPlaceHasHeadroom) {
  set_block({3, ground + 1, 3}, "stone");
  EXPECT_EQ(standing_place(view(), {3, ground - 3, 3}), (Vec3{3.5, ground + 2, 3.5}));
}

TEST(Angles, AgreeWithTheCLibrary) {
  for (int degrees = -1000; degrees <= 1000; degrees += 7) {
    const double radians = degrees * std::numbers::pi / 180;
    const Vec3 direction = direction_of({.yaw = static_cast<float>(degrees)});
    EXPECT_NEAR(direction.x, -std::sin(radians), 1e-6);
    EXPECT_NEAR(direction.z, std::cos(radians), 1e-6);
  }
}

}  // namespace
}  // namespace orrery::testing
