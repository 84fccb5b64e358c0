#include "tests/worlds/shapes/site.hpp"
#include "worlds/blocks/behaviour.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/entities/make.hpp"
#include "worlds/model/falling_block.hpp"

namespace orrery::testing {
namespace {

using Families = Site;

constexpr BlockPos east = spot.beside(Face::east);
constexpr BlockPos west = spot.beside(Face::west);
constexpr BlockPos south = spot.beside(Face::south);
constexpr BlockPos north = spot.beside(Face::north);

TEST_F(Families, StairsTurnCornersAndStraightenAgain) {
  place("oak_stairs", spot);
  place("stone_stairs", south, {-90});
  EXPECT_EQ(value(spot, "shape"), "outer_left");
  set(south, "air");
  EXPECT_EQ(value(spot, "shape"), "straight");
  place("oak_stairs", north, {90});
  EXPECT_EQ(value(spot, "shape"), "inner_right");
}

TEST_F(Families, FencesJoinTheirKindAndGatesButNotPumpkins) {
  set(east, "pumpkin");
  place("nether_brick_fence", west);
  place("oak_fence", spot);
  place("oak_fence_gate", south, {90});
  EXPECT_EQ(value(spot, "east") + value(spot, "west") + value(spot, "south"), "falsefalsetrue");
}

TEST_F(Families, AWallLosesItsPostInARunAndRisesToWhatIsOnIt) {
  for (const BlockPos at : {west, spot, east}) {
    place("cobblestone_wall", at);
  }
  EXPECT_EQ(value(spot, "up") + value(spot, "east") + value(east, "up"), "falselowtrue");
  place("torch", spot.above());
  EXPECT_EQ(value(spot, "up") + value(spot, "east"), "truelow");
  set(spot.above(), "stone");
  EXPECT_EQ(value(spot, "up") + value(spot, "east"), "falsetall");
}

TEST_F(Families, DoorsPairAndOpenByHandAndByPower) {
  place("oak_door", east);
  place("iron_door", spot);
  EXPECT_EQ(value(east, "hinge") + value(spot.above(), "hinge"), "leftright");
  click("air", east.above());
  click("air", spot);
  EXPECT_EQ(value(east, "open") + value(spot, "open"), "truefalse");
  set(west.above(), "redstone_block");
  EXPECT_EQ(value(spot, "open") + value(spot.above(), "powered"), "truetrue");
  set(west.above(), "air");
  EXPECT_EQ(value(spot, "open"), "false");
}

TEST_F(Families, ChestsPairOnlyInTwosAndCopperTakesTheFresherKind) {
  for (const BlockPos at : {west, spot, east}) {
    place("chest", at);
  }
  EXPECT_EQ(value(west, "type") + value(spot, "type") + value(east, "type"), "leftrightsingle");
  set(west, "air");
  EXPECT_EQ(value(spot, "type"), "single");
  place("waxed_oxidized_copper_chest", north);
  place("exposed_copper_chest", north.beside(Face::east));
  EXPECT_EQ(name(north) + value(north, "type"), "exposed_copper_chestleft");
}

TEST_F(Families, ATorchFallsBackToTheFloorAndPilesStopAtTheirLimit) {
  set(south, "oak_fence");
  click("torch", south, Face::north);
  EXPECT_EQ(name(spot), "torch");
  place("candle", east);
  for (int more = 0; more < 4; ++more) {
    click("candle", east, Face::south);
  }
  EXPECT_EQ(value(east, "candles") + value(east.beside(Face::south), "candles"), "41");
}

TEST_F(Families, RailsCurveClimbAndSwitch) {
  for (const BlockPos at : {west, east, south, spot}) {
    place("rail", at);
  }
  EXPECT_EQ(value(spot, "shape") + value(east, "shape"), "south_easteast_west");
  set(north, "lever[face=floor]");
  click("air", north);
  EXPECT_EQ(value(spot, "shape"), "south_west");
  set(east.beside(Face::east), "stone");
  place("rail", east.beside(Face::east).above());
  EXPECT_EQ(value(east, "shape"), "ascending_east");
  set(east.beside(Face::east), "air");
  EXPECT_EQ(dropped(items::rail), 2);
}

TEST_F(Families, PowerRunsAlongEightMoreRails) {
  for (int step = 0; step < 10; ++step) {
    set(spot.beside(Face::south, step), "powered_rail");
  }
  set(north, "redstone_block");
  EXPECT_EQ(value(spot.beside(Face::south, 8), "powered") + value(spot.beside(Face::south, 9), "powered"), "truefalse");
  set(north, "air");
  EXPECT_EQ(value(spot, "powered") + value(spot.beside(Face::south, 8), "powered"), "falsefalse");
}

TEST_F(Families, SandLandsOrBreaksOnATorchAndPowderSetsInWater) {
  set(east, "torch");
  set(west.below(), "water");
  set(spot.above(5), "sand");
  set(spot.above(6), "gravel");
  set(east.above(5), "sand");
  set(west.above(5), "red_concrete_powder");
  tick(40);
  EXPECT_EQ(name(spot) + name(spot.above()) + name(east) + name(west.below()), "sandgraveltorchred_concrete");
  EXPECT_EQ(dropped(items::sand), 1);
  EXPECT_TRUE(view().entities_with<FallingBlock>().empty());
}

TEST_F(Families, ASummonedFallingBlockIsSandAndAnAnvilHurts) {
  edit([](Tx& tx) { tx.spawn(make_entity(entity_kinds::falling_block, {spot.above(2).center()})); });
  set({0, spot.y + 4, 0}, "anvil");
  tick(20);
  EXPECT_EQ(name(spot), "sand");
  EXPECT_LT(view().get<Health>(alex).points, 16);
}

TEST_F(Families, DripstoneThickensAndFallsWhole) {
  set(spot.above(5), "stone");
  for (int height = 5; height > 1; --height) {
    click("pointed_dripstone", spot.above(height), Face::down, {0, -80});
  }
  EXPECT_EQ(value(spot.above(4), "thickness") + value(spot.above(3), "thickness") + value(spot.above(2), "thickness"),
            "basemiddlefrustum");
  set(spot.above(5), "air");
  tick(30);
  EXPECT_EQ(dropped(items::pointed_dripstone), 4);
}

TEST_F(Families, ScaffoldingReachesSixOutAndComesDownWithItsFoot) {
  place("scaffolding", spot);
  click("scaffolding", spot, Face::north);
  for (int more = 0; more < 7; ++more) {
    click("scaffolding", spot.above());
  }
  tick(20);
  EXPECT_EQ(value(spot.above().beside(Face::south, 6), "distance"), "6");
  EXPECT_EQ(name(spot.beside(Face::south, 7)), "scaffolding");
  set(spot, "air");
  tick(20);
  EXPECT_EQ(dropped(items::scaffolding), 7);
}

TEST_F(Families, StrandsKeepOneHeadAndLeavesCountToTheirLog) {
  place("twisting_vines", spot);
  place("twisting_vines", spot.above());
  EXPECT_EQ(name(spot), "twisting_vines_plant");
  set(spot.above(), "air");
  EXPECT_EQ(name(spot), "twisting_vines");
  set(south, "oak_leaves");
  set(south.above(), "oak_leaves");
  set(south.above(2), "oak_log");
  tick(3);
  EXPECT_EQ(value(south, "distance"), "2");
}

TEST_F(Families, WaterBubblesOverSoulSandUntilASpongeTakesItAndCoralDies) {
  set(spot.below(2), "soul_sand");
  set(spot.below(), "water");
  set(east.below(), "tube_coral_block");
  tick(21);
  EXPECT_EQ(value(spot.below(), "drag"), "false");
  set(spot, "sponge");
  tick(100);
  EXPECT_EQ(name(spot) + name(spot.below()) + name(east.below()), "wet_spongeairdead_tube_coral_block");
}

TEST_F(Families, ALilyPadGoesOnTheWaterThatIsLookedAt) {
  set(spot.below(), "water");
  click("lily_pad", spot.below(2), Face::up, {0, 30});
  edit([&](Tx& tx) { use_item(tx, alex, {}); });
  EXPECT_EQ(name(spot), "lily_pad");
}

TEST_F(Families, EveryPotGivesBackWhatWasPutInIt) {
  set(spot, "flower_pot");
  std::size_t pots = 1;
  edit([&](Tx& tx) {
    for (std::size_t id = 1; id < data::item_count; ++id) {
      const auto item = static_cast<Item>(id);
      const Touch touch{alex, Hand::main};
      const PlacedBlock pot = placed_at(tx, spot);
      set_held(tx, alex, Hand::main, {item, 1});
      if (behaviour_of(pot.state).use_with_item(tx, pot, touch, {item, 1})) {
        ++pots;
        click(tx, Item::air, spot);
        EXPECT_EQ(held_by(tx, alex, Hand::main).item, item);
      }
    }
  });
  EXPECT_EQ(pots, block_tag("flower_pots").members.size());
}

}  // namespace
}  // namespace orrery::testing
