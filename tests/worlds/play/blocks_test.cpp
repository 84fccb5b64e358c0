#include "worlds/data/blocks.hpp"

#include "tests/worlds/support/play.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/placement.hpp"
#include "worlds/data/items.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery::testing {
namespace {

using Stage = actions::Dig::Stage;

constexpr BlockPos spot{0, ground, 3};
constexpr BlockPos under_spot = spot.beside(Face::down);
constexpr BlockPos over_spot = spot.beside(Face::up);

class Blocks : public Play {
 protected:
  void dig(Stage stage, BlockPos at = spot) { perform(actions::Dig{stage, at, 7}); }

  /// Claims to be done at once, so that the server breaks the block when it has taken the full time.
  int ticks_to_dig(std::string_view state) {
    set_block(spot, state);
    act(alex, actions::Dig{Stage::start, spot});
    act(alex, actions::Dig{Stage::finish, spot});
    int ticks = 1;
    for (; !data::is_air(*view().block(spot)) && ticks < 1000; ++ticks) {
      tick();
    }
    return ticks;
  }

  void expect_refusal() {
    EXPECT_EQ(last<events::SequenceHandled>().at(0).sequence, 7);
    EXPECT_FALSE(last<events::BlockInDoubt>().empty());
    EXPECT_TRUE(history().back()->log.lane<BlockChange>().empty());
  }

  std::string placed(Item item, const actions::UseOnBlock& use, Rotation look = {}) {
    hold(item);
    Placing placing = placing_for(view(), use.at, {alex, use.hand, use.face, use.cursor});
    placing.look = look;
    const auto plan = plan_placement(view(), placing);
    return plan.empty() ? "nothing" : data::state_text(plan.front().state);
  }
};

TEST_F(Blocks, DiggingTakesTheGamesTime) {
  EXPECT_EQ(ticks_to_dig("dirt"), 15);
  EXPECT_NEAR(ticks_to_dig("stone"), 150, 1);
  EXPECT_EQ(total(items::dirt), 1);
  EXPECT_EQ(total(items::cobblestone), 0);
  hold(items::wooden_pickaxe);
  EXPECT_EQ(ticks_to_dig("stone"), 23);
  EXPECT_EQ(total(items::cobblestone), 1);
  perform(actions::Move{.on_ground = false});
  EXPECT_EQ(ticks_to_dig("stone"), 113);
  set_block({0, ground + 1, 0}, "water");
  set_slot(slots::head, with_enchantments({items::iron_helmet, 1}, {{"respiration", 255}}));
  EXPECT_EQ(ticks_to_dig("stone"), 563);
}

TEST_F(Blocks, AFinishIsBelievedFromSeventyPercentOn) {
  for (const int waited_ticks : {9, 10}) {
    set_block(spot, "dirt");
    dig(Stage::start);
    tick(waited_ticks - 1);
    dig(Stage::finish);
    EXPECT_EQ(block(spot), waited_ticks == 10 ? "air" : "dirt");
    tick(10);
  }
}

TEST_F(Blocks, CracksGrowAndACancelClearsThem) {
  set_block(spot, "dirt");
  dig(Stage::start);
  EXPECT_EQ(last<events::Cracked>().at(0).stage, 0);
  tick(30);
  EXPECT_EQ(view().get<Digging>(alex).cracks, 9);
  dig(Stage::cancel);
  EXPECT_EQ(last<events::Cracked>().at(0).stage, -1);
  dig(Stage::finish);
  expect_refusal();
}

TEST_F(Blocks, CreativeBreaksAnythingAtOnceWithoutDropsButNotWithASword) {
  set_mode(GameMode::creative);
  set_block(spot, "bedrock");
  hold(items::iron_sword);
  dig(Stage::start);
  expect_refusal();
  hold(items::stick);
  dig(Stage::start);
  EXPECT_EQ(last<events::BlockBroken>().at(0).breaker, alex);
  dig(Stage::start, under_spot);
  EXPECT_EQ(block(under_spot), "air");
  EXPECT_TRUE(view().entities_with<DroppedItem>().empty());
}

TEST_F(Blocks, DiggingIsRefusedOutOfReachOnBedrockAndInTheWrongMode) {
  set_block({0, ground, 7}, "poppy");
  dig(Stage::start, {0, ground, 7});
  expect_refusal();
  set_block(spot, "bedrock");
  dig(Stage::start);
  expect_refusal();
  set_block(spot, "poppy");
  for (const GameMode mode : {GameMode::adventure, GameMode::spectator}) {
    set_mode(mode);
    dig(Stage::start);
    expect_refusal();
  }
  dig(Stage::start, {33'000'000, 2000, -33'000'000});
  EXPECT_EQ(last<events::SequenceHandled>().size(), 1);
}

TEST_F(Blocks, InteractionsWaitForTheClientToLoadOrSixtyTicks) {
  set_block(spot, "poppy");
  edit([&](Tx& tx) { tx.set(alex, ClientSync{}); });
  tick(58);
  dig(Stage::start);
  expect_refusal();
  dig(Stage::start);
  EXPECT_EQ(dropped(items::poppy), 1);
}

TEST_F(Blocks, PlacingUsesUpTheStackOnlyInSurvival) {
  hold(items::stone, 2);
  perform(use_on(under_spot));
  EXPECT_EQ(block(spot), "stone");
  EXPECT_EQ(last<events::SequenceHandled>().at(0).sequence, 7);
  set_mode(GameMode::creative);
  perform(use_on(spot));
  EXPECT_EQ(block(over_spot), "stone");
  EXPECT_EQ(held(), (ItemStack{items::stone, 1}));
}

TEST_F(Blocks, PlacingIsRefusedWhereItCannotBe) {
  hold(items::stone, 2);
  perform(use_on({0, ground - 1, 0}));
  expect_refusal();
  perform(use_on({0, ground - 1, 9}));
  expect_refusal();
  perform(use_on(under_spot, Face::east));
  expect_refusal();
  perform(use_on(under_spot, Face::up, {0.5, 9, 0.5}));
  expect_refusal();
  set_block({2, 319, 0}, "stone");
  put(alex, {0.5, 319, 0.5});
  perform(use_on({2, 319, 0}));
  expect_refusal();
  set_mode(GameMode::adventure);
  perform(use_on({2, 319, 0}, Face::south));
  expect_refusal();
  EXPECT_EQ(held().count, 2);
}

TEST_F(Blocks, APlayerMayLeanOnThePlaceOrStandInATorch) {
  put(alex, {0.5, ground, 2.7});
  EXPECT_EQ(placed(items::stone, use_on(under_spot)), "stone");
  EXPECT_EQ(placed(items::torch, use_on({0, ground - 1, 2})), "torch");
}

TEST_F(Blocks, StatesFollowTheClick) {
  set_block(spot, "stone");
  const auto top = use_on(spot);
  const auto side = use_on(spot, Face::west, {0, 0.8, 0.5});
  EXPECT_EQ(placed(items::oak_log, side), "oak_log[axis=x]");
  EXPECT_EQ(placed(items::furnace, top), "furnace[facing=north,lit=false]");
  EXPECT_EQ(placed(items::oak_stairs, side, {90}), "oak_stairs[facing=west,half=top,shape=straight,waterlogged=false]");
  EXPECT_EQ(placed(items::oak_slab, top), "oak_slab[type=bottom,waterlogged=false]");
  EXPECT_EQ(placed(items::torch, side), "wall_torch[facing=west]");
  EXPECT_EQ(placed(items::piston, top, {0, 80}), "piston[extended=false,facing=up]");
  EXPECT_EQ(placed(items::observer, top, {0, 80}), "observer[facing=down,powered=false]");
  EXPECT_EQ(placed(items::hopper, side), "hopper[enabled=true,facing=east]");
  EXPECT_EQ(placed(items::lever, side), "lever[face=wall,facing=west,powered=false]");
  EXPECT_EQ(placed(items::oak_sign, top), "oak_sign[rotation=8,waterlogged=false]");
  EXPECT_EQ(placed(items::anvil, top), "anvil[facing=west]");
  EXPECT_EQ(placed(items::conduit, top), "conduit[waterlogged=false]");
  EXPECT_EQ(placed(items::diamond, top), "nothing");
}

TEST_F(Blocks, SlabsDoubleAndTakeInWaterWhichOutlastsThem) {
  set_mode(GameMode::creative);
  hold(items::oak_slab);
  set_block(spot, "water");
  perform(use_on(under_spot));
  EXPECT_EQ(block(spot), "oak_slab[type=bottom,waterlogged=true]");
  EXPECT_EQ(placed(items::oak_slab, use_on(spot)), "oak_slab[type=double,waterlogged=false]");
  dig(Stage::start);
  EXPECT_EQ(block(spot), "water[level=0]");
}

TEST_F(Blocks, GrassGivesWayWithBothItsHalves) {
  hold(items::tall_grass);
  perform(use_on(under_spot));
  hold(items::stone);
  perform(use_on(spot, Face::north));
  EXPECT_EQ(block(spot), "stone");
  EXPECT_EQ(block(over_spot), "air");
}

TEST_F(Blocks, TwoHalvesComeAndGoTogetherAndDropOnce) {
  for (const auto& [item, second] : {std::pair{items::oak_door, over_spot}, std::pair{items::peony, over_spot},
                                     std::pair{items::red_bed, spot.beside(Face::south)}}) {
    int broken = 0;
    for (const BlockPos half : {spot, second}) {
      hold(item);
      perform(use_on(under_spot));
      EXPECT_NE(block(second), "air");
      edit([&](Tx& tx) { destroy_block(tx, half, {.breaker = alex}); });
      EXPECT_EQ(block(spot) + block(second), "airair");
      EXPECT_EQ(total(item), ++broken) << data::name_of(item);
    }
  }
  set_block(over_spot, "stone");
  EXPECT_EQ(placed(items::oak_door, use_on(under_spot)), "nothing");
}

TEST_F(Blocks, WhatNoPlayerBreaksDropsAsForTheRightTool) {
  set_block(spot, "iron_ore");
  edit([](Tx& tx) { destroy_block(tx, spot); });
  EXPECT_EQ(dropped(items::raw_iron), 1);
}

TEST_F(Blocks, ASpawnEggHatchesAndThePigIsInTheWayOfABlock) {
  hold(items::pig_spawn_egg);
  perform(use_on(under_spot));
  EXPECT_TRUE(held().empty());
  EXPECT_EQ(view().entities_in(Box{spot.corner(), spot.center()}, entity_kinds::pig).size(), 1);
  EXPECT_EQ(placed(items::stone, use_on(under_spot)), "nothing");
}

TEST_F(Blocks, PickingFetchesFromStorageAndInCreativeFromNowhere) {
  hold(items::stick);
  perform(actions::PickBlock{under_spot});
  EXPECT_EQ(total(items::grass_block), 0);
  set_slot(20, {items::grass_block, 5});
  perform(actions::PickBlock{under_spot});
  EXPECT_EQ(inventory().selected, 1);
  EXPECT_EQ(held(), (ItemStack{items::grass_block, 5}));
  set_mode(GameMode::creative);
  perform(actions::PickBlock{under_spot.beside(Face::down)});
  EXPECT_EQ(inventory().selected, 2);
  EXPECT_EQ(held(), (ItemStack{items::dirt, 1}));
}

}  // namespace
}  // namespace orrery::testing
