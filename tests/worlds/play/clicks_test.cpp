#include "tests/worlds/support/play.hpp"
#include "worlds/inventory/click.hpp"
#include "worlds/inventory/give.hpp"

namespace orrery::testing {
namespace {

using Mode = actions::Click::Mode;

ItemStack stone(int count) {
  return {items::stone, count};
}

class Clicks : public ::testing::Test {
 protected:
  void click(Mode mode, int slot, int button = 0) { apply_click(menu, {.slot = slot, .button = button, .mode = mode}); }

  void drag(int button, std::initializer_list<int> over) {
    click(Mode::drag, outside_window, button * 4);
    for (const int slot : over) {
      click(Mode::drag, slot, button * 4 + 1);
    }
    click(Mode::drag, outside_window, button * 4 + 2);
  }

  Menu menu;
  ItemStack& cursor = menu.inventory.cursor;
};

TEST_F(Clicks, PickUpHalvesPlacesMergesAndSwaps) {
  menu[9] = stone(7);
  menu[10] = stone(62);
  menu[11] = {items::dirt, 2};
  click(Mode::pick_up, 9, 1);
  EXPECT_EQ(cursor, stone(4));
  click(Mode::pick_up, 12, 1);
  EXPECT_EQ(menu[12], stone(1));
  click(Mode::pick_up, 10);
  EXPECT_EQ(menu[10], stone(64));
  click(Mode::pick_up, 11);
  EXPECT_EQ(menu[11], stone(1));
  click(Mode::pick_up, outside_window, 1);
  EXPECT_EQ(menu.thrown, (std::vector<ItemStack>{{items::dirt, 1}}));
}

TEST_F(Clicks, ArmourSlotsTakeOneOfWhatIsWornThereAndTheResultSlotNothing) {
  cursor = {items::carved_pumpkin, 3};
  for (const int slot : {slots::crafting_result, slots::feet, slots::head, slots::head}) {
    click(Mode::pick_up, slot);
  }
  EXPECT_EQ(menu[slots::head].count, 1);
  EXPECT_EQ(cursor.count, 2);
}

TEST_F(Clicks, QuickMoveEquipsAndCrossesBetweenHotbarAndStorage) {
  menu[9] = {items::carved_pumpkin, 3};
  menu[10] = {items::shield, 1};
  menu[40] = stone(10);
  menu[30] = stone(60);
  for (const int slot : {9, 10, 40}) {
    click(Mode::quick_move, slot);
  }
  EXPECT_EQ(menu[slots::head].count, 1);
  EXPECT_EQ(menu[36].count, 2);
  EXPECT_EQ(menu[slots::off_hand].item, items::shield);
  EXPECT_EQ(menu[30], stone(64));
  EXPECT_EQ(menu[9], stone(6));
}

TEST_F(Clicks, QuickMoveFillsTheInventoryFromItsEndAndAChestFromItsStart) {
  menu.window.kind = MenuKind::chest;
  menu.contents.resize(27);
  menu[5] = stone(3);
  click(Mode::quick_move, 5);
  EXPECT_EQ(menu.inventory.stacks[44], stone(3));
  click(Mode::quick_move, 62);
  EXPECT_EQ(menu.contents[0], stone(3));
}

TEST_F(Clicks, KeysSwapWithTheHotbarAndOffHand) {
  menu[9] = stone(5);
  click(Mode::swap, 9, 2);
  EXPECT_EQ(menu[38], stone(5));
  click(Mode::swap, slots::head, 2);
  click(Mode::swap, 38, 9);
  click(Mode::swap, 38, 40);
  EXPECT_EQ(menu[slots::off_hand], stone(5));

  menu[slots::head] = {items::iron_helmet, 1};
  menu[36] = {items::carved_pumpkin, 3};
  click(Mode::swap, slots::head, 0);
  EXPECT_EQ(menu[slots::head], (ItemStack{items::carved_pumpkin, 1}));
  EXPECT_EQ(menu[37].item, items::iron_helmet);
}

TEST_F(Clicks, OnlyCreativeClones) {
  menu[9] = {items::ender_pearl, 1};
  click(Mode::clone, 9, 2);
  EXPECT_TRUE(cursor.empty());
  menu.creative = true;
  click(Mode::clone, 9, 2);
  EXPECT_EQ(cursor.count, 16);
}

TEST_F(Clicks, DropThrowsOneOrAll) {
  menu[9] = stone(5);
  click(Mode::drop, 9, 0);
  click(Mode::drop, 9, 1);
  EXPECT_EQ(menu.thrown, (std::vector{stone(1), stone(4)}));
}

TEST_F(Clicks, DragsShareOutPlaceOneOrCopy) {
  cursor = stone(11);
  menu[11] = stone(63);
  menu[12] = {items::dirt, 1};
  drag(0, {9, 10, 10, 11, 12, slots::head});
  EXPECT_EQ(menu[10], stone(3));
  EXPECT_EQ(cursor, stone(4));
  drag(1, {9, 13});
  EXPECT_EQ(menu[9], stone(4));
  EXPECT_EQ(cursor, stone(2));
  drag(2, {20, 21, 22});
  EXPECT_TRUE(menu[20].empty());
  menu.creative = true;
  drag(2, {20, 21, 22});
  EXPECT_EQ(menu[22], stone(64));
}

TEST_F(Clicks, AnotherClickEndsADragAndDoesNothingElse) {
  cursor = stone(4);
  click(Mode::drag, outside_window, 0);
  click(Mode::drag, 9, 1);
  click(Mode::pick_up, 10);
  click(Mode::drag, outside_window, 2);
  EXPECT_EQ(cursor, stone(4));
}

TEST_F(Clicks, ADoubleClickBreaksIntoFullStacksLast) {
  cursor = stone(1);
  menu[9] = stone(64);
  menu[30] = stone(20);
  click(Mode::pick_up_all, 10);
  EXPECT_EQ(cursor, stone(64));
  EXPECT_EQ(menu[9], stone(21));
  EXPECT_TRUE(menu[30].empty());
}

TEST(Adding, TopsUpTheHandsFirstThenFillsTheHotbarAndReturnsTheRest) {
  Inventory inventory;
  inventory.stacks[9] = stone(60);
  inventory.stacks[slots::off_hand] = stone(60);
  EXPECT_TRUE(add_to_inventory(inventory, stone(5)).empty());
  EXPECT_EQ(inventory.stacks[9], stone(61));
  EXPECT_TRUE(add_to_inventory(inventory, stone(5)).empty());
  EXPECT_EQ(inventory.stacks[slots::first_hotbar], stone(2));
  EXPECT_EQ(add_to_inventory(inventory, {items::iron_sword, 40}).count, 6);
}

}  // namespace
}  // namespace orrery::testing
