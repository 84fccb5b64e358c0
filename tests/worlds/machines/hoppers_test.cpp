#include "tests/worlds/machines/workshop.hpp"
#include "worlds/entities/make.hpp"

namespace orrery::testing {
namespace {

class Hoppers : public Workshop {
 protected:
  void drop(const ItemStack& stack, Vec3 at) {
    edit([&](Tx& tx) { tx.spawn(make_item(stack, at, {}, 0)); });
  }
};

TEST_F(Hoppers, MoveAnItemEveryEightTicksAndThenSleep) {
  put(here.below(), "barrel");
  put_stocked(here, "hopper", {{items::dirt, 4}});
  EXPECT_EQ(ticks_until([&] { return count(here.below(), items::dirt) == 4; }), 1 + 3 * 8);
  tick(8);
  EXPECT_TRUE(asleep());
}

TEST_F(Hoppers, AnEmptyOnePassesAnItemOnAfterSevenTicks) {
  BlockPos end;
  edit([&](Tx& tx) { end = build_hopper_chain(tx, here, 20, {items::dirt, 10}); });
  EXPECT_EQ(ticks_until([&] { return count(end, items::dirt) == 1; }), 1 + 8 + 19 * 7);
  EXPECT_EQ(ticks_until([&] { return count(end, items::dirt) == 10; }), 1 + 9 * 8);
}

TEST_F(Hoppers, SleepBeforeAFullChestUntilItHasRoom) {
  put_stocked(here.below(), "barrel", std::vector(27, ItemStack{items::dirt, 64}));
  put_stocked(here, "hopper", {{items::stone, 1}, {items::dirt, 1}});
  EXPECT_TRUE(asleep());
  restock(here.below(), {{items::dirt, 63}});
  EXPECT_EQ(count(here, items::dirt), 0);
  EXPECT_EQ(count(here, items::stone), 1);
}

TEST_F(Hoppers, SuckUpWhatFallsAndWhatLayThereWhileTheyWereFull) {
  put_stocked(here, "hopper", std::vector(5, ItemStack{items::dirt, 63}));
  drop({items::dirt, 8}, here.center() + Vec3{0, 4, 0});
  tick(60);
  EXPECT_EQ(dropped(items::dirt), 3);
  EXPECT_TRUE(asleep());
  restock(here, {{}});
  EXPECT_EQ(dropped(items::dirt), 0);
  EXPECT_EQ(count(here, items::dirt), 4 * 64 + 3);
}

TEST_F(Hoppers, ReachThroughASlab) {
  put(here.above(), "stone_slab");
  drop({items::dirt, 8}, here.center() + Vec3{0, 2, 0});
  tick(30);
  put(here, "hopper");
  EXPECT_EQ(count(here, items::dirt), 8);
}

TEST_F(Hoppers, PutNoShulkerBoxInAnotherAndNothingOnACampfire) {
  put(here.below(), "shulker_box");
  put_stocked(here, "hopper", {{items::blue_shulker_box, 1}, {items::beef, 1}});
  settle();
  EXPECT_EQ(count(here, items::blue_shulker_box), 1);
  EXPECT_EQ(count(here, items::beef), 0);
  put(here.below(), "campfire");
  restock(here, {{items::beef, 1}});
  EXPECT_EQ(count(here.below(), items::beef), 0);
}

TEST_F(Hoppers, FeedAndEmptyAFurnace) {
  FedFurnace build;
  edit([&](Tx& tx) { build = build_fed_furnace(tx, here, {items::raw_iron, 3}, {items::lava_bucket, 1}); });
  tick(3 * 200 + 30);
  EXPECT_EQ(count(build.output, items::iron_ingot), 3);
  EXPECT_EQ(count(build.output, items::bucket), 1);
}

TEST_F(Hoppers, FillABrewingStandBySide) {
  put(here, "brewing_stand");
  put_stocked(here.above(), "hopper", {{items::dirt, 1}, {items::blaze_powder, 2}});
  put_stocked(here.beside(Face::east), "hopper[facing=west]",
              {{items::nether_wart, 1}, {items::glass_bottle, 4}, {items::blaze_powder, 3}});
  settle();
  const ItemStack bottle{items::glass_bottle, 1};
  const ItemStack powder{items::blaze_powder, 2};
  EXPECT_EQ(row(here).stacks, (std::vector{bottle, bottle, bottle, powder, powder}));
}

}  // namespace
}  // namespace orrery::testing
