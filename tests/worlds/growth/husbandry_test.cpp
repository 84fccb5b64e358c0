#include "tests/worlds/growth/garden.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/growth/husbandry/bottles.hpp"
#include "worlds/items/held.hpp"
#include "worlds/model/item_data.hpp"
#include "worlds/survival/burning.hpp"

namespace orrery::testing {
namespace {

class Husbandry : public Garden {
 protected:
  Husbandry() { set_speed(0); }

  void hold_stack(const ItemStack& stack) {
    edit([&](Tx& tx) { set_held(tx, alex, Hand::main, stack); });
  }
  void stock(BlockPos at, const ItemStack& stack) {
    edit([&](Tx& tx) {
      BlockEntity row = *tx.row<BlockEntity>(at);
      row.stacks[0] = stack;
      store_block_entity(tx, at, row);
    });
  }
};

TEST_F(Husbandry, BoneMealIsUsedUpOnlyWhereItHasAUse) {
  sow("farmland", "wheat[age=5]");
  click(spot, items::bone_meal, 5);
  EXPECT_EQ(block(spot), "wheat[age=7]");
  perform(use_on(spot));
  EXPECT_EQ(held().count, 4);
}

TEST_F(Husbandry, BoneMealBringsUpWhatBelongsToEachBlock) {
  struct Case {
    const char* soil;
    const char* plant;
    Block grown;
  };
  for (const auto& [soil, plant, grown] : {Case{"grass_block", "air", blocks::short_grass},
                                           {"moss_block", "air", blocks::moss_carpet},
                                           {"crimson_nylium", "air", blocks::crimson_roots},
                                           {"sand", "water", blocks::tall_seagrass},
                                           {"dirt", "fern", blocks::large_fern},
                                           {"dirt", "azalea", blocks::oak_log},
                                           {"dirt", "mangrove_propagule", blocks::mangrove_log},
                                           {"podzol", "red_mushroom", blocks::red_mushroom_block},
                                           {"warped_nylium", "warped_fungus", blocks::warped_stem},
                                           {"clay", "big_dripleaf", blocks::big_dripleaf_stem},
                                           {"sand", "bamboo_sapling", blocks::bamboo}}) {
    fill({1, ground, -8}, {10, ground + 30, 8}, "air");
    sow(soil, plant);
    const bool on_soil = name_at(spot) == "air" || name_at(spot) == "water";
    set_block(spot.above(), name_at(spot) == "water" ? "water" : "air");
    hold(items::bone_meal, 64);
    for (int use = 0; use < 20 && count(grown, spot + BlockPos{-2, 0, -2}, spot + BlockPos{2, 9, 2}) == 0; ++use) {
      perform(use_on(on_soil ? spot.below() : spot));
    }
    EXPECT_GT(count(grown), 0) << plant << " on " << soil;
  }
}

TEST_F(Husbandry, ADispenserScattersBoneMealAndKeepsWhatIsOfNoUse) {
  const BlockPos dispenser = spot.beside(Face::east);
  sow("farmland", "carrots[age=6]");
  set_block(dispenser, "dispenser[facing=west]");
  stock(dispenser, {items::bone_meal, 3});
  for (int shot = 0; shot < 2; ++shot) {
    edit([&](Tx& tx) { schedule_tick(tx, placed_at(tx, dispenser), 1); });
    tick(2);
  }
  EXPECT_EQ(block(spot), "carrots[age=7]");
  EXPECT_EQ(total(items::bone_meal), 2);
  EXPECT_EQ(dropped(items::bone_meal), 0);
}

TEST_F(Husbandry, BerriesArePickedOnce) {
  set_block(spot, "sweet_berry_bush[age=3]");
  set_block(spot.above(2), "cave_vines[berries=true]");
  for (const BlockPos at : {spot, spot, spot.above(2), spot.above(2)}) {
    perform(use_on(at));
  }
  EXPECT_EQ(block(spot), "sweet_berry_bush[age=1]");
  EXPECT_NEAR(total(items::sweet_berries), 2.5, 0.5);
  EXPECT_EQ(total(items::glow_berries), 1);
}

TEST_F(Husbandry, ToolsWorkTheirBlocksAndWearOnlyThen) {
  struct Case {
    Item tool;
    const char* before;
    std::string_view after;
  };
  for (const auto& [tool, before, after] : {Case{items::iron_hoe, "grass_block", "farmland"},
                                            {items::iron_hoe, "rooted_dirt", "dirt"},
                                            {items::iron_hoe, "podzol", "podzol"},
                                            {items::iron_shovel, "podzol", "dirt_path"},
                                            {items::iron_axe, "oak_log", "stripped_oak_log"},
                                            {items::iron_axe, "weathered_copper", "exposed_copper"},
                                            {items::iron_axe, "waxed_cut_copper", "cut_copper"},
                                            {items::iron_axe, "copper_block", "copper_block"},
                                            {items::shears, "pumpkin", "carved_pumpkin"}}) {
    set_block(spot, before);
    click(spot, tool);
    EXPECT_EQ(name_at(spot), after);
    EXPECT_EQ(damage_of(held()), after == before ? 0 : 1) << before;
  }
  EXPECT_EQ(total(items::pumpkin_seeds), 4);
  EXPECT_EQ(total(items::hanging_roots), 1);
}

TEST_F(Husbandry, WaxCoversBothHalvesOfADoorOrAChestAndKeepsTheContents) {
  set_block(spot, "copper_door[half=lower]");
  set_block(spot.above(), "copper_door[half=upper]");
  const BlockPos chest{-2, ground, 0};
  set_block(chest, "copper_chest[facing=north,type=left]");
  set_block(chest.beside(Face::east), "copper_chest[facing=north,type=right]");
  stock(chest, {items::diamond, 5});
  edit([&](Tx& tx) {
    Stance stance = tx.get<Stance>(alex);
    stance.sneaking = true;
    tx.set(alex, stance);
  });
  click(spot.above(), items::honeycomb);
  click(chest, items::honeycomb);
  EXPECT_EQ(count(blocks::waxed_copper_door), 2);
  EXPECT_EQ(count(blocks::waxed_copper_chest), 2);
  EXPECT_EQ(view().row<BlockEntity>(chest)->stacks[0].count, 5);
  EXPECT_TRUE(held().empty());
}

TEST_F(Husbandry, ACauldronTradesWithBucketsAndBottlesWashesAndPutsOutFire) {
  set_block(spot, "cauldron");
  click(spot, items::water_bucket);
  EXPECT_EQ(held().item, items::bucket);
  click(spot, items::glass_bottle);
  EXPECT_EQ(held(), water_bottle());
  click(spot, items::bucket);
  EXPECT_EQ(held().item, items::bucket) << "it is not full";
  click(spot, items::red_shulker_box);
  EXPECT_EQ(held().item, items::shulker_box);
  EXPECT_EQ(block(spot), "water_cauldron[level=1]");
  put(alex, spot.corner() + Vec3{0.5, 0.25, 0.5});
  edit([&](Tx& tx) { set_on_fire(tx, alex, 200); });
  tick(12);
  EXPECT_FALSE(is_burning(view(), alex));
  EXPECT_EQ(block(spot), "cauldron");
}

TEST_F(Husbandry, ABottleOfWaterMakesMud) {
  set_block(spot, "water");
  hold(items::glass_bottle);
  perform(actions::UseItem{.rotation = Rotation{-90, 30}});
  EXPECT_EQ(held(), water_bottle());
  set_block(spot, "dirt");
  perform(use_on(spot));
  EXPECT_EQ(block(spot), "mud");
  EXPECT_EQ(held().item, items::glass_bottle);
}

TEST_F(Husbandry, SevenPiesMakeOneBoneMealByHandOrByHopper) {
  set_block(spot, "composter");
  hold(items::pumpkin_pie, 9);
  for (int use = 0; use < 9; ++use) {
    perform(use_on(spot));
  }
  EXPECT_EQ(held().count, 2);
  tick(20);
  perform(use_on(spot));
  EXPECT_EQ(block(spot), "composter[level=0]");
  EXPECT_EQ(total(items::bone_meal), 1);

  const BlockPos bin{6, ground + 1, 6};
  set_block(bin, "composter");
  set_block(bin.above(), "hopper");
  set_block(bin.below(), "hopper");
  stock(bin.above(), {items::pumpkin_pie, 14});
  tick(220);
  EXPECT_EQ(view().row<BlockEntity>(bin.below())->stacks[0], (ItemStack{items::bone_meal, 2}));
}

TEST_F(Husbandry, DugIceLeavesWaterUnlessTheToolHasSilkTouch) {
  for (const int silk : {1, 0}) {
    set_block(spot, "ice");
    hold_stack(with_enchantments({items::diamond_pickaxe, 1}, {{"efficiency", 5}, {"silk_touch", silk}}));
    perform(actions::Dig{.stage = actions::Dig::Stage::start, .at = spot});
    EXPECT_EQ(name_at(spot), silk == 1 ? "air" : "water");
  }
}

}  // namespace
}  // namespace orrery::testing
