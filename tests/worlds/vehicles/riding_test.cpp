#include "worlds/riding/riding.hpp"

#include <functional>
#include <vector>

#include "tests/worlds/vehicles/depot.hpp"
#include "worlds/entities/death.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/input/game_mode.hpp"
#include "worlds/mobs/monsters/ways/metamorphosis.hpp"
#include "worlds/projectiles/flight.hpp"
#include "worlds/survival/damage.hpp"

namespace orrery::testing {
namespace {

using Rides = Depot;
using Boats = Depot;
constexpr Vec3 mooring{0.5, ground, 2.5};

TEST_F(Rides, RidersFollowTheirVehicleAndNoneCarriesWhatCarriesIt) {
  const EntityId cow = summon(entity_kinds::cow, {5.5, ground + 2, 5.5});
  const EntityId sheep = summon(entity_kinds::sheep, mooring);
  const EntityId chicken = summon(entity_kinds::chicken, mooring);
  seat(sheep, cow);
  seat(chicken, sheep);
  edit([&](Tx& tx) {
    EXPECT_FALSE(mount(tx, cow, chicken));
    EXPECT_FALSE(mount(tx, cow, cow));
    EXPECT_FALSE(mount(tx, cow, alex));
    EXPECT_FALSE(mount(tx, cow, EntityId{9999}));
  });
  tick(20);
  EXPECT_EQ(position(cow).y, ground);
  EXPECT_NEAR(position(chicken).y, ground + 1.4 + 1.3, 1e-4);
  EXPECT_EQ(position(chicken).x, position(cow).x);
  EXPECT_EQ(all_riders_of(view(), cow), (std::vector{sheep, chicken}));
}

TEST_F(Rides, AShotSparesTheShootersMount) {
  const EntityId pig = summon(entity_kinds::pig, mooring);
  seat(alex, pig);
  edit([&](Tx& tx) {
    launch(tx, {entity_kinds::arrow, mooring + Vec3{0, 2, 0}, {0, -1, 0}, 2}, {.owner = tx.get<Identity>(alex).uuid});
  });
  tick(3);
  EXPECT_EQ(view().get<Health>(pig).points, 10);
}

TEST_F(Rides, ARiderSharesTheirMountsFall) {
  const EntityId sheep = summon(entity_kinds::sheep, mooring);
  seat(sheep, summon(entity_kinds::cow, mooring + Vec3{0, 7, 0}));
  tick(30);
  EXPECT_LT(view().get<Health>(sheep).points, 6);
}

TEST_F(Rides, AMobThatChangesItsKindKeepsItsSeat) {
  const EntityId cart = summon(entity_kinds::minecart, mooring);
  const EntityId villager = summon(entity_kinds::villager, mooring);
  seat(villager, cart);
  edit([&](Tx& tx) { tx.spawn(replacement_for(mob_of(tx, villager), entity_kinds::witch)); });
  tick(2);
  EXPECT_EQ(riders_of(view(), cart), all_of(entity_kinds::witch));
  EXPECT_EQ(all_of(entity_kinds::witch).size(), 1U);
}

TEST_F(Boats, CatchNoBoss) {
  const EntityId boat = summon(entity_kinds::oak_boat, {8.5, ground, 8.5});
  summon(entity_kinds::warden, {8.5, ground, 8.5});
  tick(20);
  EXPECT_TRUE(riders_of(view(), boat).empty());
}

TEST_F(Rides, APileHasALimit) {
  int seated = 0;
  edit([&](Tx& tx) {
    EntityId top = tx.spawn(make_entity(entity_kinds::chicken, {mooring}));
    for (int count = 0; count < 40; ++count) {
      const EntityId next = tx.spawn(make_entity(entity_kinds::chicken, {mooring}));
      if (mount(tx, next, top)) {
        top = next;
        ++seated;
      }
    }
  });
  EXPECT_EQ(seated, 32);
}

TEST_F(Rides, SneakingPutsTheRiderDownOnSafeGround) {
  fill({7, ground - 1, 7}, {9, ground - 1, 9}, "lava");
  fill({7, ground - 1, 8}, {8, ground - 1, 8}, "stone");
  const EntityId cart = summon(entity_kinds::minecart, {8.5, ground, 8.5});
  seat(alex, cart);
  perform(actions::Move{.position = Vec3{9, ground, 9}, .rotation = Rotation{30, 0}});
  EXPECT_EQ(position(alex), (Vec3{8.5, ground + 0.1875 - 0.6, 8.5}));
  EXPECT_EQ(view().get<Body>(alex).rotation.yaw, 30);
  perform(actions::Sneak{true});
  EXPECT_EQ(ridden(), EntityId::none);
  EXPECT_EQ(block_at(position(alex) + Vec3{0, 0.01, 0}), (BlockPos{7, ground, 8}));
  EXPECT_FALSE(view().get<ClientSync>(alex).teleport_confirmed);
}

TEST_F(Rides, WhateverEndsARideLeavesNoTraceOfIt) {
  const std::vector<std::function<void(Tx&, EntityId)>> endings{
      [](Tx& tx, EntityId vehicle) { tx.remove(vehicle); }, [](Tx& tx, EntityId vehicle) { kill(tx, vehicle); },
      [&](Tx& tx, EntityId /*vehicle*/) { teleport_within(tx, alex, {{9, ground, 9}}); },
      [&](Tx& tx, EntityId /*vehicle*/) { set_game_mode(tx, alex, GameMode::spectator); },
      [&](Tx& tx, EntityId /*vehicle*/) { kill(tx, alex); }};
  for (const auto& end : endings) {
    set_mode(GameMode::survival);
    const EntityId cow = summon(entity_kinds::cow, mooring);
    seat(alex, cow);
    edit([&](Tx& tx) { end(tx, cow); });
    tick();
    EXPECT_TRUE(view().entities_with<Riding>().empty());
    EXPECT_TRUE(view().entities_with<Riders>().empty());
    EXPECT_GE(position(alex).y, ground);
  }
}

TEST_F(Rides, APlayerWhoLogsOutGetsTheirSeatBackUnlessTheVehicleHasLeft) {
  load({0, 0}, 2);
  const EntityId boat = summon(entity_kinds::oak_boat, mooring);
  click(boat);
  log_out(alex);
  tick(3);
  EXPECT_EQ(view().find<Riders>(boat), nullptr);
  alex = join();
  EXPECT_EQ(ridden(), boat);

  log_out(alex);
  tick(3);
  edit([&](Tx& tx) { teleport_within(tx, boat, {{20, ground, 20}}); });
  alex = join();
  EXPECT_EQ(view().find<Riding>(alex), nullptr);
  EXPECT_NEAR(position(alex).z, mooring.z, 0.01);
  EXPECT_GE(position(alex).y, ground);
  EXPECT_EQ(all_of(entity_kinds::oak_boat).size(), 1U);
}

TEST_F(Boats, OneIsPlacedOnWaterFloatsAndThenCostsNoWrites) {
  fill({-2, ground - 2, 1}, {3, ground - 1, 6}, "water");
  hold(items::bamboo_raft);
  perform(actions::UseItem{.rotation = Rotation{0, 35}});
  ASSERT_EQ(all_of(entity_kinds::bamboo_raft).size(), 1U);
  EXPECT_TRUE(held().empty());
  hold(items::bamboo_raft);
  perform(actions::UseItem{.rotation = Rotation{0, 35}});
  EXPECT_FALSE(held().empty()) << "the first is in the way";

  const EntityId dropped_in = summon(entity_kinds::oak_boat, {0.5, ground + 9, 5.5});
  tick(120);
  for (const EntityId boat : {all_of(entity_kinds::bamboo_raft).at(0), dropped_in}) {
    EXPECT_NEAR(position(boat).y, ground - 1 + 8.0 / 9 - 0.65 * 0.5625, 0.01);
  }
  EXPECT_FALSE(anything_moved());
}

TEST_F(Boats, OnlyTheDriverMovesOneAndNeverThroughAWallOrTooFar) {
  const EntityId boat = summon(entity_kinds::oak_boat, mooring);
  const EntityId sam = join("Sam");
  fill({-3, ground, 6}, {3, ground + 3, 6}, "stone");
  click(boat);
  seat(sam, boat);
  act(sam, actions::Drive{{mooring + Vec3{1, 0, 0}}});
  tick();
  EXPECT_EQ(position(boat), mooring);

  const Vec3 further = mooring + Vec3{0, 0, 1};
  perform(actions::Drive{{further}, true});
  EXPECT_EQ(position(boat), further);
  EXPECT_NEAR(position(alex).z, further.z + 0.2, 1e-4);
  EXPECT_NEAR(position(sam).z, further.z - 0.6, 1e-4);
  for (const Vec3 step : {Vec3{0, 0, 5}, Vec3{11, 0, 0}, Vec3{0, -2, 0}}) {
    perform(actions::Drive{{further + step}});
    EXPECT_EQ(last<events::VehiclePlaced>().at(0).placement.position, further);
    EXPECT_EQ(position(boat), further);
  }
}

TEST_F(Boats, MobsGetInAndAPlayerTakesTheFrontSeat) {
  const EntityId boat = summon(entity_kinds::oak_boat, mooring);
  summon(entity_kinds::iron_golem, mooring + Vec3{1.3, 0, 0});
  const EntityId pig = summon(entity_kinds::pig, mooring + Vec3{-1, 0, 0});
  tick(5);
  click(boat);
  EXPECT_EQ(riders_of(view(), boat), (std::vector{alex, pig}));
  EXPECT_FALSE(has_free_seat(view(), boat));
}

TEST_F(Boats, OneWithAChestHoldsItemsAndLeavesThemWhenItBreaks) {
  const EntityId boat = summon(entity_kinds::cherry_chest_boat, mooring);
  hold(items::diamond, 5);
  click(boat);
  perform(actions::OpenVehicle{});
  ASSERT_EQ(window().kind, MenuKind::cargo_chest);
  shift_click(27 + 27);
  EXPECT_EQ(cargo(boat)[0], (ItemStack{items::diamond, 5}));

  edit([&](Tx& tx) { hurt(tx, boat, {damage_types::generic, 3}); });
  EXPECT_EQ(ridden(), boat);
  const std::int32_t id = window().id;
  edit([&](Tx& tx) { hurt(tx, boat, {damage_types::generic, 3}); });
  perform(actions::Click{.window = id, .slot = 0});
  EXPECT_FALSE(exists(boat));
  EXPECT_EQ(ridden(), EntityId::none);
  EXPECT_EQ(window().id, 0);
  EXPECT_EQ(total(items::diamond), 5);
  EXPECT_EQ(total(items::cherry_chest_boat), 1);
}

TEST_F(Boats, ASunkenOneThrowsItsRiderOut) {
  fill({4, ground - 3, 4}, {8, ground - 1, 8}, "water");
  seat(alex, summon(entity_kinds::oak_boat, {6.5, ground - 3, 6.5}));
  tick(50);
  EXPECT_NE(ridden(), EntityId::none);
  tick(15);
  EXPECT_EQ(ridden(), EntityId::none);
}

}  // namespace
}  // namespace orrery::testing
