#include "tests/worlds/machines/workshop.hpp"
#include "worlds/inventory/menu.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery::testing {
namespace {

class Lecterns : public Workshop {
 protected:
  Lecterns() {
    put(here, "lectern");
    hold(book);
    use(here);
  }
  void press(int button) {
    act(player(), actions::PressButton{window().id, button});
    tick();
  }

  const ItemStack book = with_component({items::writable_book, 1}, "writable_book_content",
                                        {nbt::Compound({{"pages", {nbt::List(3, {"text"})}}})});
};

TEST_F(Lecterns, TurningAPagePulsesAndMovesTheGauge) {
  EXPECT_TRUE(flag(here, Property::has_book));
  EXPECT_EQ(gauge(here), 1);
  put(here.below(), "stone");
  put(here.below().beside(Face::east), "redstone_lamp");
  use(here);
  ASSERT_EQ(window().kind, MenuKind::lectern);
  press(2);
  EXPECT_TRUE(flag(here.below().beside(Face::east), Property::lit));
  EXPECT_EQ(gauge(here), 8);
  tick(2);
  EXPECT_FALSE(flag(here, Property::powered));
  press(INT32_MAX);
  EXPECT_EQ(gauge(here), 15);
  tick(2);
  press(2);
  EXPECT_FALSE(flag(here, Property::powered));
}

TEST_F(Lecterns, OnlyTheButtonTakesTheBook) {
  put(here.below(), "hopper");
  use(here);
  act(player(), actions::Click{.window = window().id, .slot = 0});
  tick(10);
  EXPECT_EQ(count(here, items::writable_book), 1);
  press(3);
  EXPECT_TRUE(held() == book);
  EXPECT_FALSE(flag(here, Property::has_book));
  EXPECT_EQ(window().id, 0);
  EXPECT_EQ(gauge(here), 0);
}

class Crafters : public Workshop {
 protected:
  static constexpr BlockPos front = here.beside(Face::east);

  void pulse() {
    put(here.beside(Face::north), "redstone_block");
    tick(4);
    put(here.beside(Face::north), "air");
  }
};

TEST_F(Crafters, APulseCraftsOnceIntoAContainerOrTheOpen) {
  put_stocked(here, "crafter[orientation=east_up]", {{items::oak_log, 2}});
  pulse();
  EXPECT_EQ(dropped(items::oak_planks), 4);
  put(front, "barrel");
  pulse();
  pulse();
  EXPECT_EQ(count(front, items::oak_planks), 4);
  EXPECT_EQ(count(here, items::oak_log), 0);
  settle();
  EXPECT_FALSE(flag(here, Property::crafting));
}

TEST_F(Crafters, RemaindersComeOutToo) {
  put_stocked(here, "crafter[orientation=east_up]", {{items::honey_bottle, 1}});
  pulse();
  EXPECT_EQ(dropped(items::sugar), 3);
  EXPECT_EQ(dropped(items::glass_bottle), 1);
}

TEST_F(Crafters, HoppersFillTheEnabledSlotsEvenly) {
  put(here, "crafter");
  use(here);
  for (const int slot : {-1, 1, 2, 4, 5, 6, 7, 8, 9}) {
    act(player(), actions::SwitchSlot{.slot = slot, .window = window().id, .enabled = false});
  }
  tick();
  EXPECT_EQ(gauge(here), 7);
  EXPECT_EQ(read_menu(view(), player()).capacity(1, {items::oak_planks, 1}), 0);
  put_stocked(here.above(), "hopper", {{items::oak_planks, 5}});
  settle();
  EXPECT_EQ(row(here).stacks[0].count, 3);
  EXPECT_EQ(row(here).stacks[3].count, 2);
  EXPECT_EQ(gauge(here), 9);
  EXPECT_EQ(rules_of(MenuKind::crafter).preview(row(here).stacks).item, items::stick);
}

}  // namespace
}  // namespace orrery::testing
