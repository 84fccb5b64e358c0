#include <array>

#include "tests/worlds/machines/workshop.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery::testing {
namespace {

class Powered : public Workshop {
 protected:
  static constexpr BlockPos front = here.beside(Face::east);

  /// Until the dispenser at `at` has fired.
  void pulse(BlockPos at = here) {
    put(at.beside(Face::south), "redstone_block");
    put(at.beside(Face::south), "air");
    tick(3);
  }
};

TEST_F(Powered, ADropperThrowsOneItemFourTicksAfterEachPulse) {
  put_stocked(here, "dropper[facing=east]", {{}, {items::water_bucket, 1}, {items::water_bucket, 1}});
  put(here.beside(Face::south), "redstone_block");
  EXPECT_EQ(ticks_until([&] { return dropped(items::water_bucket) > 0; }), 4);
  tick(20);
  EXPECT_EQ(dropped(items::water_bucket), 1);
}

TEST_F(Powered, PowerForThePlaceAboveCountsOnceSomethingTellsTheDropper) {
  put_stocked(here, "dropper[facing=east]", {{items::dirt, 1}});
  put(here.above(2), "redstone_block");
  EXPECT_FALSE(flag(here, Property::triggered));
  put(here.below(), "stone");
  EXPECT_TRUE(flag(here, Property::triggered));
}

TEST_F(Powered, ADropperKeepsWhatTheContainerInFrontRefuses) {
  put(front, "furnace");
  put_stocked(here, "dropper[facing=east]", {{items::dirt, 1}});
  pulse();
  EXPECT_EQ(count(here, items::dirt), 1);
  restock(here, {{items::coal, 1}});
  pulse();
  EXPECT_EQ(row(front).stacks[1].item, items::coal);
}

TEST_F(Powered, ADispenserKeepsTheBucketThatItFills) {
  put(front, "water");
  put_stocked(here, "dispenser[facing=east]", {{items::bucket, 2}});
  pulse();
  EXPECT_EQ(count(here, items::bucket), 1);
  EXPECT_EQ(count(here, items::water_bucket), 1);
}

TEST_F(Powered, ADispenserWearsFlintAndSteelAndNeverThrowsIt) {
  put(front, "stone");
  put_stocked(here, "dispenser[facing=east]", {{items::flint_and_steel, 1}});
  pulse();
  EXPECT_EQ(row(here).stacks[0], (ItemStack{items::flint_and_steel, 1}));
  put(front, "air");
  put(front.below(), "netherrack");
  pulse();
  EXPECT_EQ(damage_of(row(here).stacks[0]), 1);
}

TEST_F(Powered, ADispenserDressesAPlayerOnce) {
  const BlockPos beside_player{1, ground, 0};
  const EntityId wearer = player();
  put_stocked(beside_player, "dispenser[facing=west]", {{items::iron_helmet, 1}, {items::iron_helmet, 1}});
  pulse(beside_player);
  EXPECT_EQ(view().get<Inventory>(wearer).stacks[slots::head].item, items::iron_helmet);
  EXPECT_TRUE(held().empty());
  pulse(beside_player);
  tick(5);
  EXPECT_EQ(held().item, items::iron_helmet);
}

TEST_F(Powered, ADispenserPlacesAShulkerBoxThatKeepsItsContentsWhenBroken) {
  const ItemStack box = with_contents({items::shulker_box, 1}, std::array{ItemStack{items::dirt, 7}});
  put_stocked(here, "dispenser[facing=east]", {box, box});
  pulse();
  EXPECT_EQ(block(front), "shulker_box[facing=east]");
  EXPECT_EQ(count(front, items::dirt), 7);
  pulse();
  EXPECT_EQ(count(here, items::shulker_box), 1);

  edit([&](Tx& tx) { destroy_block(tx, front); });
  EXPECT_EQ(dropped(items::dirt), 0);
  EXPECT_EQ(view().get<DroppedItem>(view().entities_with<DroppedItem>().at(0)).stack, box);
}

TEST_F(Powered, PoweredShelvesChainUpToThreeAndSwapWithTheHotbar) {
  fill({2, ground + 1, -1}, {2, ground + 1, 2}, "oak_shelf[facing=west]");
  fill({2, ground, -1}, {2, ground, 2}, "redstone_block");
  std::vector<Word> parts;
  for (int z = -1; z <= 2; ++z) {
    parts.push_back(data::word(state_at(view(), {2, ground + 1, z}), Property::side_chain));
  }
  EXPECT_EQ(parts, (std::vector{Word::left, Word::center, Word::right, Word::unconnected}));
  hold({items::dirt, 9});
  use(here, Face::west);
  EXPECT_EQ(row(here.beside(Face::north)).stacks[0], (ItemStack{items::dirt, 9}));
  EXPECT_TRUE(held().empty());
}

TEST_F(Powered, AHopperClockKeepsTime) {
  const auto period_for = [&](BlockPos corner, int count) {
    BlockPos lock;
    edit([&](Tx& tx) { lock = build_hopper_clock(tx, corner, count); });
    const auto cycle = [&] {
      return ticks_until([&] { return !is(state_at(view(), lock), blocks::redstone_block); }) +
             ticks_until([&] { return is(state_at(view(), lock), blocks::redstone_block); }) - 2;
    };
    cycle();
    const int period = cycle();
    EXPECT_EQ(cycle(), period);
    return period;
  };
  const int shorter = period_for({0, ground, 0}, 4);
  // Each further item takes 8 ticks each way.
  EXPECT_EQ(period_for({0, ground, 5}, 10), shorter + 6 * 16);
}

TEST_F(Powered, AnItemSorterSortsMixedInput) {
  constexpr std::array sorted{items::iron_ingot, items::gold_ingot, items::coal};
  ItemSorter sorter;
  edit([&](Tx& tx) { sorter = build_item_sorter(tx, here, sorted); });
  settle();
  restock(sorter.input, {{items::gold_ingot, 20},
                         {items::dirt, 3},
                         {items::iron_ingot, 1},
                         {items::coal, 2},
                         {items::iron_ingot, 12},
                         {items::iron_sword, 1},
                         {items::gold_ingot, 1}});
  settle();
  const std::array expected{13, 21, 2};
  for (std::size_t slice = 0; slice < sorted.size(); ++slice) {
    // The locked hopper under each filter holds on to the last item.
    const BlockPos filter = sorter.filters[slice];
    EXPECT_EQ(count(sorter.outputs[slice], sorted[slice]) + count(filter.below(), sorted[slice]), expected[slice]);
    EXPECT_LE(count(filter.below(), sorted[slice]), 1);
    EXPECT_EQ(count(filter, sorted[slice]), filter_stock);
  }
  EXPECT_EQ(count(sorter.overflow, items::dirt) + count(sorter.overflow, items::iron_sword), 4);
}

TEST_F(Powered, AFullSliceOfASorterOverflowsAndLeavesItsNeighbourAlone) {
  ItemSorter sorter;
  edit([&](Tx& tx) { sorter = build_item_sorter(tx, here, std::array{items::iron_ingot, items::gold_ingot}); });
  settle();
  restock(sorter.outputs[0], std::vector(27, ItemStack{items::iron_ingot, 64}));
  restock(sorter.filters[0].below(), std::vector(5, ItemStack{items::iron_ingot, 64}));
  restock(sorter.input, {{items::iron_ingot, 30}});
  settle();
  EXPECT_EQ(count(sorter.overflow, items::iron_ingot), 30 - (64 - filter_stock));
  EXPECT_EQ(count(sorter.filters[1], items::gold_ingot), filter_stock);
}

}  // namespace
}  // namespace orrery::testing
