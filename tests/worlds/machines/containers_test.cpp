#include "tests/worlds/machines/workshop.hpp"
#include "worlds/inventory/window.hpp"
#include "worlds/redstone/signal.hpp"

namespace orrery::testing {
namespace {

class Containers : public Workshop {
 protected:
  static constexpr BlockPos other_half = here.beside(Face::east);

  void put_double_chest() {
    edit([](Tx& tx) {
      change_block(tx, here, *data::parse_state("chest[facing=north,type=left]"), changes::silent);
      change_block(tx, other_half, *data::parse_state("chest[facing=north,type=right]"), changes::silent);
    });
  }
  void close() {
    edit([&](Tx& tx) { close_window(tx, player()); });
  }
};

TEST_F(Containers, EachOpensItsWindow) {
  for (const auto& [name, kind] : {std::pair{"chest", MenuKind::chest},
                                   {"waxed_copper_chest", MenuKind::chest},
                                   {"barrel", MenuKind::chest},
                                   {"ender_chest", MenuKind::ender_chest},
                                   {"red_shulker_box", MenuKind::shulker_box},
                                   {"hopper", MenuKind::hopper},
                                   {"dropper", MenuKind::dispenser},
                                   {"dispenser", MenuKind::dispenser},
                                   {"furnace", MenuKind::furnace},
                                   {"smoker", MenuKind::smoker},
                                   {"blast_furnace", MenuKind::blast_furnace},
                                   {"brewing_stand", MenuKind::brewing_stand}}) {
    put(here, name);
    use(here);
    EXPECT_EQ(window().kind, kind) << name;
    close();
  }
}

TEST_F(Containers, ADoubleChestHasOneWindowAndOneCreak) {
  put_double_chest();
  use(here);
  EXPECT_EQ(window().kind, MenuKind::large_chest);
  EXPECT_EQ(window().positions, (std::vector{other_half, here}));
  EXPECT_EQ(last<events::Sound>().size(), 1);
  EXPECT_EQ(last<events::BlockActed>().size(), 2);
}

TEST_F(Containers, ABlockOnEitherHalfKeepsADoubleChestShut) {
  put_double_chest();
  restock(other_half, std::vector(27, ItemStack{items::dirt, 64}));
  EXPECT_EQ(gauge(here), 8);
  put(other_half.above(), "glass");
  EXPECT_EQ(gauge(here), 8);
  put(other_half.above(), "stone");
  use(here);
  EXPECT_EQ(window().id, 0);
  EXPECT_EQ(gauge(here), 0);
}

TEST_F(Containers, AHopperUnderOneHalfDrainsTheOther) {
  put_double_chest();
  put(here.below(), "hopper");
  settle();
  restock(other_half, {{items::dirt, 3}});
  settle();
  EXPECT_EQ(count(here.below(), items::dirt), 3);
}

TEST_F(Containers, AnOpenTrappedChestLocksTheHopperUnderIt) {
  put(here, "trapped_chest");
  put(here.below(), "hopper");
  use(here);
  EXPECT_EQ(strongest_power_into(view(), here.beside(Face::east)), 1);
  EXPECT_FALSE(flag(here.below(), Property::enabled));
  restock(here, {{items::dirt, 1}});
  tick(30);
  EXPECT_EQ(count(here, items::dirt), 1);
  close();
  settle();
  EXPECT_EQ(count(here.below(), items::dirt), 1);
}

TEST_F(Containers, AShulkerBoxNeedsHalfABlockForItsLid) {
  put(here, "shulker_box[facing=up]");
  put(here.above(), "stone_slab[type=bottom]");
  use(here);
  EXPECT_EQ(window().id, 0);
  put(here.above(), "stone_slab[type=top]");
  use(here);
  EXPECT_EQ(window().kind, MenuKind::shulker_box);
}

TEST_F(Containers, InCreativeModeOnlyAFilledShulkerBoxDrops) {
  edit([digger = player()](Tx& tx) {
    Abilities abilities = tx.get<Abilities>(digger);
    abilities.mode = GameMode::creative;
    tx.set(digger, abilities);
  });
  for (const int contents : {0, 1}) {
    put_stocked(here, "shulker_box", {ItemStack{items::dirt, 1}.with_count(contents)});
    act(player(), actions::Dig{.stage = actions::Dig::Stage::start, .at = here});
    tick();
    EXPECT_EQ(block(here), "air");
    EXPECT_EQ(dropped(items::shulker_box), contents);
    EXPECT_EQ(dropped(items::dirt), 0);
  }
}

TEST_F(Containers, GaugesCountStacksByTheirOwnSize) {
  put(here, "hopper");
  for (const auto& [stack, level] : {std::pair{ItemStack{}, 0},
                                     {{items::dirt, 22}, 1},
                                     {{items::dirt, 23}, 2},
                                     {{items::dirt, 46}, 3},
                                     {{items::iron_sword, 1}, 3}}) {
    restock(here, {stack});
    EXPECT_EQ(gauge(here), level);
  }
  restock(here, std::vector(5, ItemStack{items::egg, 16}));
  EXPECT_EQ(gauge(here), 15);
}

TEST_F(Containers, AJukeboxHoldsItsDiscBackFromAHopperUntilTheSongEnds) {
  put(here, "jukebox");
  put(here.below(), "hopper");
  put_stocked(here.above(), "hopper", {{items::dirt, 1}, {items::music_disc_11, 1}});
  EXPECT_TRUE(flag(here, Property::has_record));
  EXPECT_EQ(gauge(here), 11);
  EXPECT_EQ(ticks_until([&] { return flag(here.below(), Property::enabled); }), 1 + 71 * 20 + 20);
  settle();
  EXPECT_EQ(count(here.below(), items::music_disc_11), 1);
  EXPECT_FALSE(flag(here, Property::has_record));
}

TEST_F(Containers, AJukeboxTakesAndEjectsADisc) {
  put(here, "jukebox");
  hold({items::music_disc_cat, 1});
  use(here);
  EXPECT_TRUE(held().empty());
  EXPECT_TRUE(is_powered(view(), here.above()));
  use(here);
  EXPECT_EQ(dropped(items::music_disc_cat), 1);
  EXPECT_FALSE(is_powered(view(), here.above()));
}

TEST_F(Containers, AChiseledBookshelfRemembersTheLastSlotUsed) {
  put(here, "chiseled_bookshelf[facing=north]");
  hold({items::book, 2});
  use(here, Face::north, {0.1, 0.2, 0});
  EXPECT_TRUE(flag(here, Property::slot_5_occupied));
  use(here, Face::north, {0.9, 0.8, 0});
  EXPECT_EQ(gauge(here), 1);
  use(here, Face::north, {0.1, 0.2, 0});
  EXPECT_EQ(gauge(here), 6);
  EXPECT_FALSE(flag(here, Property::slot_5_occupied));
  EXPECT_EQ(held(), (ItemStack{items::book, 1}));
}

TEST_F(Containers, AShelfSwapsWithTheHand) {
  put(here, "oak_shelf[facing=west]");
  hold({items::dirt, 9});
  use(here, Face::west, {0.7, 0.5, 0.9});
  EXPECT_TRUE(held().empty());
  EXPECT_EQ(gauge(here, Face::east), 4);
  EXPECT_EQ(gauge(here, Face::north), 0);
}

TEST_F(Containers, ADecoratedPotTakesOneKindAnItemAtATime) {
  put(here, "decorated_pot");
  hold({items::stick, 2});
  use(here);
  EXPECT_EQ(held().count, 1);
  hold({items::coal, 1});
  use(here);
  EXPECT_EQ(row(here).stacks, (std::vector<ItemStack>{{items::stick, 1}}));
  EXPECT_EQ(held().count, 1);
}

}  // namespace
}  // namespace orrery::testing
