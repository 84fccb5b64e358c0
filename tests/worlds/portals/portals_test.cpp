#include <algorithm>

#include <gtest/gtest.h>

#include "tests/worlds/portals/realm.hpp"
#include "tests/worlds/support/play.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/entities/collision.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/entities/physics.hpp"
#include "worlds/environment/environment.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/fire/fire.hpp"
#include "worlds/portals/index.hpp"
#include "worlds/portals/site.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/tick/strikes.hpp"

namespace orrery::testing {
namespace {

constexpr Opening gate{{4, ground, 4}, {true, 2, 3}};
constexpr Placement in_gate{{5, ground, 4.5}};

template <class AnEvent>
auto count_of(const std::vector<Event>& events) {
  return std::ranges::count_if(events, [](const Event& event) { return std::holds_alternative<AnEvent>(event); });
}

bool stands_safely(const View& view, Vec3 feet) {
  return is(state_at(view, block_at(feet)), blocks::nether_portal) &&
         is(state_at(view, block_at(feet).below()), blocks::obsidian) &&
         Collider(view).is_free(collision_box(entity_kinds::player, feet));
}

TEST_F(Realm, FireLightsFramesFromTwoByThreeToTwentyOneSquareAlongEitherAxis) {
  int x = 0;
  for (const bool along_x : {true, false}) {
    for (const auto& [width, height] : {std::pair{2, 3}, {21, 21}, {5, 4}, {1, 3}, {2, 2}, {22, 3}, {2, 22}}) {
      const Opening frame{{x += 32, 0, 0}, {along_x, width, height}};
      const bool valid = width >= 2 && width <= 21 && height >= 3 && height <= 21;
      build_frame(overworld, frame);
      fill(overworld, frame.block(-1, -1), frame.block(-1, -1), "air");
      edit(overworld, frame.block(width / 2, 0), [&](Tx& tx) { start_fire(tx, frame.far_corner()); });
      EXPECT_EQ(portal_at(view(overworld), frame.corner), valid ? std::optional(frame) : std::nullopt) << x;
      EXPECT_EQ(view(overworld).row<KnownPortal>(frame.corner) != nullptr, valid) << x;
    }
  }
}

TEST_F(Realm, AFrameThatHasAGapOrIsBlockedOrIsInTheEndStaysDark) {
  for (const BlockPos flaw :
       {gate.block(-1, 1), gate.block(2, 2), gate.block(1, 3), gate.block(1, -1), gate.block(1, 1)}) {
    build_frame(overworld, gate);
    fill(overworld, flaw, flaw, "stone");
    edit(overworld, flaw, [](Tx& tx) { start_fire(tx, gate.corner); });
    EXPECT_TRUE(is(state_at(view(overworld), gate.corner), blocks::fire));
  }
  const Opening high{{4, 100, 4}, gate.size};
  build_lit(end, high);
  EXPECT_TRUE(is(state_at(view(end), high.corner), blocks::fire));
}

TEST_F(Realm, APortalBreaksWithItsFrameAndLeavesTheIndex) {
  build_lit(overworld, gate);
  edit(overworld, gate.corner, [](Tx& tx) {
    remove_block(tx, gate.block(-1, 3));
    change_block(tx, gate.corner.beside(Face::north), data::default_state(blocks::stone));
  });
  EXPECT_EQ(portal_at(view(overworld), gate.corner), gate);
  edit(overworld, gate.corner, [](Tx& tx) { remove_block(tx, gate.block(1, 3)); });
  EXPECT_EQ(state_at(view(overworld), gate.corner), BlockState::air);
  EXPECT_EQ(state_at(view(overworld), gate.far_corner()), BlockState::air);
  EXPECT_TRUE(view(overworld).rows<KnownPortal>().empty());
}

TEST_F(Realm, TheSearchTakesTheNearestPortalThatReachesIntoItsSquare) {
  host(overworld).world().edit([](Tx& tx) {
    tx.put_row(BlockPos{-36, 0, 0}, KnownPortal{true, 21, 3});
    tx.put_row(BlockPos{17, 0, 0}, KnownPortal{true, 2, 3});
    tx.put_row(BlockPos{3, 90, 3}, KnownPortal{true, 2, 3});
  });
  EXPECT_EQ(nearest_known_portal(view(overworld), {0, 0, 0}, 16).value().corner.x, -36);
  EXPECT_EQ(nearest_known_portal(view(overworld), {1, 0, 0}, 16).value().corner.x, 17);
  EXPECT_EQ(nearest_known_portal(view(overworld), {0, 80, 0}, 16).value().corner.x, 3);
  EXPECT_EQ(nearest_known_portal(view(overworld), {0, 0, 20}, 16), std::nullopt);
}

TEST_F(Realm, APortalIsBuiltOnGroundOrElseOnAPlatformInRockOverLavaAndInTheVoid) {
  const auto build = [&](WorldId world, BlockPos target) {
    Opening built;
    edit(world, target, [&](Tx& tx) { built = build_portal(tx, target, true); });
    EXPECT_TRUE(stands_safely(view(world), built.corner.corner() + Vec3{1, 0, 0.5}));
    for (const Face side : {Face::north, Face::south}) {
      EXPECT_TRUE(data::blocks_motion(state_at(view(world), built.corner.beside(side).below())));
      EXPECT_EQ(state_at(view(world), built.corner.beside(side).above()), BlockState::air);
    }
    return built.corner;
  };
  EXPECT_EQ(build(overworld, {8, 100, 8}), (BlockPos{8, ground, 8}));
  EXPECT_EQ(build(island, {808, 0, 8}), (BlockPos{807, 70, 8}));
  fill(island, {1590, 30, -10}, {1626, 30, 26}, "lava");
  EXPECT_EQ(build(island, {1608, 31, 8}), (BlockPos{1607, 70, 8}));
  fill(island, {2404, 95, 4}, {2412, 105, 12}, "stone");
  fill(island, {2404, 106, 4}, {2412, 106, 12}, "water");
  EXPECT_EQ(build(island, {2408, 100, 8}), (BlockPos{2407, 100, 8}));
}

TEST_F(Realm, APlayerWaitsThenCrossesAtAnEighthAndComesBackToTheSamePortal) {
  const Opening far{{804, ground, -396}, gate.size};
  const Uuid alex = join();
  build_lit(overworld, far);
  host(overworld).world().edit([](Tx& tx) { set_game_rule(tx, GameRule::players_nether_portal_default_delay, 80); });
  put(alex, {{805, ground, -395.5}, {30, 10}});
  EXPECT_EQ(until([&] { return world_of(alex) != overworld; }), 82);
  until([&] { return world_of(alex) == nether; });
  const Body there = body_of(alex);
  EXPECT_NEAR(there.position.x, 100, 18);
  EXPECT_NEAR(there.position.z, -50, 18);
  EXPECT_EQ(there.rotation, (Rotation{30, 10}));
  EXPECT_TRUE(stands_safely(view(nether), there.position));
  EXPECT_EQ(count_of<events::CrossedPortal>(events), 1);

  tick(40);
  ASSERT_EQ(world_of(alex), nether) << "one who stays in the frame is not sent back";
  const Vec3 back = cross(alex, placement_of(there), overworld).position;
  EXPECT_NEAR((back - Vec3{805, ground, -395.5}).length_squared(), 0, 1e-9);
  EXPECT_EQ(view(overworld).rows<KnownPortal>().size(), 1U);
}

TEST_F(Realm, AnItemKeepsItsSpeedAndTurnsWithTheFrameAndTheFarSideTicksForFifteenSeconds) {
  build_lit(nether, {{8, 200, 8}, {false, 2, 3}});
  build_lit(overworld, gate);
  Uuid item;
  edit(overworld, gate.corner, [&](Tx& tx) {
    item = tx.get<Identity>(tx.spawn(make_item({items::diamond, 3}, {5, ground + 1, 4.1}, {0, 0, 0.2}, 0))).uuid;
  });
  until([&] { return world_of(item) == nether; });
  EXPECT_LT(body_of(item).velocity.x, -0.1);
  EXPECT_EQ(body_of(item).rotation.yaw, 90);
  EXPECT_EQ(block_at(body_of(item).position).x, 8);
  tick(150);
  crash();
  tick(100);
  EXPECT_EQ(world_of(item), nether);
  EXPECT_TRUE(view(nether).ticking({0, 0}));
  tick(210);
  EXPECT_FALSE(view(nether).ticking({0, 0}));
  EXPECT_TRUE(view(nether).rows<PortalTicket>().empty());
}

TEST_F(Realm, ASnowballIsNeverTooFastForAPortal) {
  build_lit(overworld, {{0, ground, 8}, {true, 2, 3}});
  Uuid snowball;
  edit(overworld, {0, ground, 8}, [&](Tx& tx) {
    const EntityId thrown = launch(tx, {entity_kinds::snowball, {1, ground + 1.5, 3.9}, {0, 0, 1}, 3}, {});
    snowball = tx.get<Identity>(thrown).uuid;
  });
  until([&] { return world_of(snowball) == nether; });
}

TEST_F(Realm, APortalThatIsOnlyInTheIndexIsForgottenAndTheNewOneIsInsideTheBorder) {
  const Opening far{{100, 200, 4}, gate.size};
  build_lit(nether, far);
  host(overworld).world().edit([](Tx& tx) {
    tx.put_row(BlockPos{0, 0, 0}, gate.size);
    set_environment(tx, {.border = {.from_size = 100, .to_size = 100}});
  });
  const Uuid pig = summon(nether, entity_kinds::pig, {{101, 200, 4.5}});
  until([&] { return world_of(pig) == overworld; });
  EXPECT_NEAR(distance_to_border(view(overworld), body_of(pig).position), 2, 2);
  EXPECT_EQ(view(overworld).rows<KnownPortal>().size(), 1U);
}

TEST_F(Realm, ATravellerReturnsToTheOverworldThatTheyCameFrom) {
  const Uuid alex = join();
  const Opening high{{4, 200, 4}, gate.size};
  build_lit(nether, high);
  build_lit(island, gate);
  host(overworld).world().edit([&](Tx& tx) { tx.set(tx.entity_with(alex), Leaving{{island}}); });
  until([&] { return world_of(alex) == island; });
  const Body there = cross(alex, in_gate, nether);
  EXPECT_TRUE(stands_safely(view(island), cross(alex, placement_of(there), island).position));
  EXPECT_EQ(view(island).find<PortalOrigin>(id_of(alex)), nullptr);
}

TEST_F(Realm, APortalThatLeadsNowhereSaysSoOnce) {
  const Uuid alex = join();
  tell_of({.overworld = overworld});
  build_lit(overworld, gate);
  put(alex, in_gate);
  tick(50);
  EXPECT_EQ(world_of(alex), overworld);
  EXPECT_EQ(count_of<events::Told>(events), 1);
}

TEST_F(Realm, AnEndPortalLeadsToARebuiltPlatformAndFromThereToTheRespawnPoint) {
  const Uuid alex = join();
  fill(overworld, {4, ground, 4}, {4, ground, 4}, "end_portal");
  fill(end, {100, 48, 0}, {100, 50, 0}, "dirt");
  fill(end, {104, 100, 4}, {104, 100, 4}, "end_portal");
  EXPECT_EQ(cross(alex, {{4.5, ground, 4.5}}, end).position, (Vec3{100.5, 49, 0.5}));
  EXPECT_TRUE(is(state_at(view(end), {100, 48, 0}), blocks::obsidian));
  EXPECT_EQ(state_at(view(end), {100, 50, 0}), BlockState::air);
  EXPECT_EQ(block_at(cross(alex, {{104.5, 100, 4.5}}, overworld).position), world_spawn(view(overworld)));

  host(overworld).world().edit(
      [&](Tx& tx) { tx.set(tx.entity_with(alex), RespawnPoint{island, {9, 5, 9}, {}, true}); });
  cross(alex, {{4.5, ground, 4.5}}, end);
  EXPECT_EQ(block_at(cross(alex, {{104.5, 100, 4.5}}, island).position), (BlockPos{9, 5, 9}));
}

TEST_F(Play, TheTwelfthEyeOpensAnEndPortal) {
  const BlockPos middle{0, ground - 1, 0};
  std::vector<BlockPos> frames;
  for (const Face side : horizontal_faces) {
    for (int aside = -1; aside <= 1; ++aside) {
      frames.push_back(middle.beside(side, 2).beside(clockwise(side), aside));
      set_block(frames.back(),
                data::state_text(data::with_facing(data::default_state(blocks::end_portal_frame), opposite(side))));
    }
  }
  hold(items::ender_eye, 13);
  for (const BlockPos frame : frames) {
    EXPECT_NE(block(middle), "end_portal");
    perform(use_on(frame));
    perform(use_on(frame));
  }
  EXPECT_EQ(held().count, 1);
  EXPECT_EQ(block(middle + BlockPos{1, 0, -1}), "end_portal");
}

TEST_F(Realm, AThrowInThePortalSendsNobodyAndTheCrossingHappensOnceAfterwards) {
  build_lit(overworld, gate);
  tell_of({overworld, island, end});
  const Uuid pig = summon(overworld, entity_kinds::pig, in_gate);
  until([&] { return view(overworld).find<PortalContact>(id_of(pig)) != nullptr; });
  expected_failures = 2;
  host(overworld).world().edit([&](Tx& tx) { tx.put_row(work_item(tx.entity_with(pig)), InjectedFault{2}); });
  tick(2);
  EXPECT_EQ(world_of(pig), overworld);
  EXPECT_TRUE(view(overworld).rows<Link>().empty());
  until([&] { return world_of(pig) == island; });
}

/// The parameter is how many ticks after the first touch of the portal something goes wrong.
class CrossingAtStep : public Realm, public ::testing::WithParamInterface<int> {
 protected:
  CrossingAtStep() {
    build_lit(overworld, gate);
    build_lit(island, gate);
    // An overworld serves as well for the far side, and is quicker to make.
    tell_of({overworld, island, end});
  }

  int diamonds_in(WorldId world) {
    int count = 0;
    for (const EntityId item : view(world).entities_with<DroppedItem>()) {
      count += view(world).get<DroppedItem>(item).stack.count;
    }
    for (const EntityId player : view(world).entities_with<Inventory>()) {
      count += view(world).get<Inventory>(player).held(Hand::main).count;
    }
    return count;
  }
};
INSTANTIATE_TEST_SUITE_P(Each, CrossingAtStep, ::testing::Range(0, 6));

TEST_P(CrossingAtStep, LethalDamageLeavesDropsOrATravellerAndNeverBoth) {
  const Uuid alex = join();
  host(overworld).world().edit([&](Tx& tx) {
    Inventory inventory = tx.get<Inventory>(tx.entity_with(alex));
    inventory.stacks[inventory.slot_of(Hand::main)] = {items::diamond, 5};
    tx.set(tx.entity_with(alex), inventory);
  });
  put(alex, in_gate);
  tick(GetParam() / 2);
  if (const WorldId world = world_of(alex); world != WorldId::none) {
    host(world).world().edit([&](Tx& tx) {
      // Half of the deaths come when the departure has been decided.
      if (GetParam() % 2 == 1) {
        tx.set(tx.entity_with(alex), Leaving{{island}});
      }
      kill(tx, tx.entity_with(alex));
    });
  }
  tick(30);
  const bool died = count_of<events::Died>(events) == 1;
  EXPECT_EQ(died, GetParam() < 4);
  EXPECT_EQ(world_of(alex), died ? overworld : island);
  EXPECT_EQ(diamonds_in(overworld) + diamonds_in(island), 5);
}

TEST_P(CrossingAtStep, ACrashLeavesOneTravellerWhoGoesOn) {
  // With no portal to find, the far side has to build one.
  fill(island, gate.corner, gate.far_corner(), "air");
  const Uuid pig = summon(overworld, entity_kinds::pig, in_gate);
  until([&] { return world_of(pig) == WorldId::none; });
  tick(GetParam());
  crash();
  tell_of({overworld, island, end});
  edit(overworld, gate.corner, [](Tx& /*tx*/) {});
  until([&] { return world_of(pig) == island; });
  tick(10);
  EXPECT_EQ(view(overworld).entity_count() + view(island).entity_count(), 1U);
  EXPECT_TRUE(view(overworld).rows<Departure>().empty());
  EXPECT_EQ(view(island).rows<KnownPortal>().size(), 1U);
}

}  // namespace
}  // namespace orrery::testing
