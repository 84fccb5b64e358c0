#include <algorithm>
#include <string>
#include <utility>

#include "tests/worlds/vehicles/depot.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/entities/death.hpp"

namespace orrery::testing {
namespace {

/// With a line from x 0 to 20 at z 2.
class Minecarts : public Depot {
 protected:
  Minecarts() { fill({0, ground, 2}, {20, ground, 2}, "rail[shape=east_west]"); }

  EntityId cart_at(double x, double speed = 0, EntityKind kind = entity_kinds::minecart) {
    return summon(kind, {x, ground + 0.0625, 2.5}, {speed, 0, 0});
  }
  /// With updates, so that rails join and take power.
  void lay(BlockPos at, const std::string& state) {
    edit([&](Tx& tx) { change_block(tx, at, *data::parse_state(state)); });
  }
  void lay_powered(int x, const std::string& rail) {
    lay({x, ground - 1, 2}, "redstone_block");
    lay({x, ground, 2}, rail + "[shape=east_west]");
  }
  void stock(BlockPos at, const ItemStack& stack) {
    BlockEntity row = *view().row<BlockEntity>(at);
    row.stacks[0] = stack;
    edit([&](Tx& tx) { store_block_entity(tx, at, row); });
  }
  ItemStack first_stack_in(BlockPos at) const { return view().row<BlockEntity>(at)->stacks[0]; }
  bool stops(EntityId cart) {
    return until([&] { return velocity(cart) == Vec3{}; });
  }
};

TEST_F(Minecarts, OneIsPlacedOnlyOnARailAndCoastsAsFarAsInTheGame) {
  hold(items::minecart);
  perform(use_on({1, ground - 1, 1}));
  EXPECT_FALSE(held().empty());
  perform(use_on({1, ground, 2}));
  EXPECT_TRUE(held().empty());
  EXPECT_EQ(position(all_of(entity_kinds::minecart).at(0)), (Vec3{1.5, ground + 0.0625, 2.5}));

  const EntityId cart = cart_at(5.5, 0.3);
  ASSERT_TRUE(stops(cart));
  EXPECT_NEAR(position(cart).x, 5.5 + 0.3 / (1 - 0.96), 0.01);
  tick(2);
  EXPECT_FALSE(anything_moved());
}

TEST_F(Minecarts, OneTakesACurveClimbsASlopeAndRollsBack) {
  fill({21, ground, 5}, {21, ground, 6}, "stone");
  fill({21, ground + 1, 6}, {21, ground + 2, 6}, "stone");
  for (const BlockPos at : {BlockPos{21, ground, 2}, {21, ground, 3}, {21, ground, 4}, {21, ground + 1, 5}}) {
    lay(at, "rail");
  }
  const EntityId cart = cart_at(19.5, 0.6);
  ASSERT_TRUE(until([&] { return position(cart).z > 5.2; }));
  EXPECT_EQ(position(cart).x, 21.5);
  EXPECT_EQ(position(cart).y, ground + 1.0625);

  edit([&](Tx& tx) { tx.set(cart, Body{{21.5, ground + 0.9, 4.8}}); });
  EXPECT_TRUE(until([&] { return position(cart).x < 21 && position(cart).z == 2.5; }));
}

TEST_F(Minecarts, PoweredRailsLaunchFromAWallAndBrakeWithoutPower) {
  lay({-1, ground, 2}, "stone");
  lay({6, ground, 2}, "powered_rail[shape=east_west]");
  lay_powered(0, "powered_rail");
  const EntityId cart = cart_at(0.5);
  ASSERT_TRUE(until([&] { return velocity(cart).x > 0.2; }));
  edit([&](Tx& tx) { tx.set(cart, Body{{5.5, ground + 0.0625, 2.5}, {0.4, 0, 0}}); });
  ASSERT_TRUE(stops(cart));
  EXPECT_EQ(block_at(position(cart)).x, 6);
}

TEST_F(Minecarts, ARiderUrgesOneOnAndAnActivatorRailThrowsThemOut) {
  lay_powered(3, "activator_rail");
  const EntityId cart = cart_at(1.5);
  click(cart);
  perform(actions::Move{.rotation = Rotation{-90, 0}});
  perform(actions::Sneak{.forward = 1});
  ASSERT_TRUE(until([&] { return position(alex).x > 2.5; }));
  EXPECT_EQ(ridden(), cart);
  EXPECT_TRUE(until([&] { return ridden() == EntityId::none; }));
  EXPECT_EQ(block_at(position(cart)).x, 3);
}

TEST_F(Minecarts, OnePassesItsSpeedOnAndScoopsUpAMob) {
  const EntityId struck = cart_at(6.5);
  EntityData sheep = make_entity(entity_kinds::sheep, {{8.5, ground, 2.5}});
  sheep.set(Mindless{});
  const EntityId passenger = spawn(sheep);
  const EntityId striker = cart_at(4.5, 0.4);
  ASSERT_TRUE(until([&] { return vehicle_of(view(), passenger) == struck; }));
  ASSERT_TRUE(stops(striker));
  EXPECT_LT(position(striker).x, position(struck).x - 0.9);
}

TEST_F(Minecarts, ADetectorRailGivesPowerAndShowsAComparatorTheCargo) {
  lay({4, ground, 2}, "detector_rail[shape=east_west]");
  lay({4, ground, 1}, "redstone_lamp");
  lay({4, ground, 3}, "comparator[facing=north]");
  lay({4, ground, 4}, "redstone_wire");
  const EntityId cart = cart_at(4.5, 0, entity_kinds::hopper_minecart);
  set_cargo(cart, 0, {items::stone, 64});
  EXPECT_TRUE(until([&] { return block({4, ground, 4}).find("power=3") != std::string::npos; }));
  EXPECT_EQ(block({4, ground, 1}), "redstone_lamp[lit=true]");
  edit([&](Tx& tx) { kill(tx, cart); });
  EXPECT_EQ(dropped(items::stone), 64);
  EXPECT_TRUE(until([&] { return block({4, ground, 4}).find("power=0") != std::string::npos; }));
  EXPECT_TRUE(until([&] { return block({4, ground, 1}) == "redstone_lamp[lit=false]"; }));
}

TEST_F(Minecarts, SleepingHoppersFillAndEmptyOneAtTheirOwnPace) {
  lay({4, ground + 1, 2}, "hopper");
  stock({4, ground + 1, 2}, {items::coal, 3});
  lay({8, ground - 1, 2}, "hopper");
  tick(10);
  const EntityId cart = cart_at(4.5, 0, entity_kinds::chest_minecart);
  ASSERT_TRUE(until([&] { return cargo(cart)[0].count == 1; }));
  tick(7);
  EXPECT_EQ(cargo(cart)[0].count, 1);
  tick(9);
  EXPECT_EQ(cargo(cart)[0].count, 3);
  edit([&](Tx& tx) { tx.set(cart, Body{{8.5, ground + 0.0625, 2.5}}); });
  EXPECT_TRUE(until([&] { return cargo(cart)[0].empty(); }));
  EXPECT_EQ(first_stack_in({8, ground - 1, 2}), (ItemStack{items::coal, 3}));
}

TEST_F(Minecarts, OneWithAHopperGathersUnlessItIsLocked) {
  lay_powered(10, "activator_rail");
  lay({4, ground + 1, 2}, "chest");
  stock({4, ground + 1, 2}, {items::coal, 3});
  const EntityId cart = cart_at(4.5, 0, entity_kinds::hopper_minecart);
  const EntityId locked = cart_at(10.5, 0, entity_kinds::hopper_minecart);
  for (const double x : {5.1, 10.5}) {
    spawn(make_item({items::apple, 7}, {x, ground, 2.5}, {}, 0));
  }
  tick(5);
  EXPECT_EQ(std::ranges::count(cargo(cart), ItemStack{items::coal, 3}), 1);
  EXPECT_EQ(std::ranges::count(cargo(cart), ItemStack{items::apple, 7}), 1);
  EXPECT_TRUE(cargo(locked)[0].empty());
  EXPECT_EQ(dropped(items::apple), 7);
}

TEST_F(Minecarts, CoalDrivesAFurnaceAwayFromTheStoker) {
  const EntityId cart = cart_at(2.5, 0, entity_kinds::furnace_minecart);
  hold(items::stick);
  click(cart);
  EXPECT_EQ(view().find<Firebox>(cart), nullptr);
  hold(items::coal);
  click(cart);
  EXPECT_TRUE(held().empty());
  tick(10);
  const double before = position(cart).x;
  tick(20);
  EXPECT_NEAR(position(cart).x - before, 20 * 0.2, 1e-6);
}

TEST_F(Minecarts, TntGoesOffFourSecondsAfterAnActivatorRail) {
  lay_powered(15, "activator_rail");
  const EntityId cart = cart_at(15.5, 0, entity_kinds::tnt_minecart);
  tick(75);
  EXPECT_TRUE(exists(cart));
  ASSERT_TRUE(until([&] { return !exists(cart); }, 10));
  EXPECT_EQ(last<events::Exploded>().size(), 1U);
  EXPECT_EQ(dropped(items::tnt_minecart), 0);
}

TEST_F(Minecarts, DispensersPutThemOnRailsAndBoatsOnWater) {
  fill({9, ground - 1, 7}, {11, ground - 1, 9}, "water");
  for (const auto& [at, item] :
       {std::pair{BlockPos{4, ground, 1}, items::chest_minecart}, {{10, ground, 6}, items::birch_boat}}) {
    lay(at, "dispenser[facing=south]");
    stock(at, {item, 1});
    lay(at.above(), "redstone_block");
    tick(5);
    EXPECT_EQ(total(item), 0);
  }
  EXPECT_EQ(all_of(entity_kinds::chest_minecart).size(), 1U);
  EXPECT_EQ(all_of(entity_kinds::birch_boat).size(), 1U);
}

}  // namespace
}  // namespace orrery::testing
