#include "tests/worlds/menus/at_menu.hpp"
#include "worlds/items/bundle.hpp"

namespace orrery::testing {
namespace {

class Bundles : public AtMenu {
 protected:
  static constexpr int first = slots::first_hotbar;
  static constexpr int right = 1;

  static ItemStack bundle_of(const std::string& stacks) { return stack("bundle[bundle_contents=[" + stacks + "]]"); }
};

TEST(Bundle, HoldsTheWeightOfOneStack) {
  const ItemStack half = stack("bundle[bundle_contents=[{id:ender_pearl,count:8}]]");
  EXPECT_EQ(room_in_bundle(half, stack("dirt", 64)), 32);
  EXPECT_EQ(room_in_bundle(half, stack("iron_sword")), 0);
  EXPECT_EQ(room_in_bundle(half, stack("bundle")), 1);
  EXPECT_EQ(room_in_bundle(half, half), 0);
  EXPECT_EQ(room_in_bundle(stack("bundle"), stack("shulker_box")), 0);
  EXPECT_EQ(room_in_bundle(stack("bundle"), stack("dirt[max_stack_size=3]", 3)), 3);
}

TEST_F(Bundles, OnTheCursorOneGathersAndPutsDown) {
  put(first, {stack("bundle"), stack("dirt", 10), stack("stick", 20), stack("dirt", 64)});
  for (const int offset : {0, 1, 2, 3}) {
    click(first + offset);
  }
  EXPECT_EQ(inventory().cursor, bundle_of("{id:dirt,count:44},{id:stick,count:20}"));
  EXPECT_EQ(slot(first + 3), stack("dirt", 30));
  click(slots::head, Mode::pick_up, right);
  click(first, Mode::pick_up, right);
  click(first + 1, Mode::pick_up, right);
  EXPECT_EQ(slot(first), stack("dirt", 44));
  EXPECT_EQ(slot(first + 1), stack("stick", 20));
  EXPECT_EQ(inventory().cursor, stack("bundle"));
}

TEST_F(Bundles, InASlotOneTakesTheCursorAndGivesWhatWasScrolledTo) {
  put(first, {bundle_of("{id:stick,count:2}"), stack("dirt", 5)});
  click(first + 1);
  click(first);
  EXPECT_TRUE(inventory().cursor.empty());
  perform(actions::ChooseInBundle{first, 1});
  click(first, Mode::pick_up, right);
  EXPECT_EQ(inventory().cursor, stack("stick", 2));
  EXPECT_EQ(slot(first), bundle_of("{id:dirt,count:5}"));
}

TEST_F(Bundles, OneTakesAResultWholeOrNotAtAll) {
  put(slots::first_crafting, {stack("oak_log", 2)});
  put(first, {bundle_of("{id:dirt,count:58}")});
  click(first);
  click(slots::crafting_result);
  click(slots::crafting_result);
  EXPECT_EQ(inventory().cursor, bundle_of("{id:oak_planks,count:4},{id:dirt,count:58}"));
  EXPECT_EQ(slot(slots::first_crafting), stack("oak_log"));
}

TEST_F(Bundles, UseThrowsOutOneStackAfterAnother) {
  put(first, {bundle_of("{id:stick,count:2},{id:dirt,count:5}")});
  perform(actions::UseItem{});
  EXPECT_EQ(total(items::stick), 2);
  EXPECT_EQ(total(items::dirt), 0);
  tick(12);
  EXPECT_EQ(total(items::dirt), 5);
  EXPECT_EQ(slot(first), stack("bundle"));
}

}  // namespace
}  // namespace orrery::testing
