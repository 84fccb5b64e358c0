#include <algorithm>

#include "tests/worlds/support/play.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/data/items.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/entities/relocate.hpp"
#include "worlds/input/apply_action.hpp"
#include "worlds/inventory/click.hpp"
#include "worlds/inventory/give.hpp"

namespace orrery::testing {
namespace {

using Mode = actions::Click::Mode;

constexpr BlockPos chest{0, ground, 3};

class Windows : public Play {
 protected:
  Windows() {
    set_block(chest, "chest");
    BlockEntity filled = *view().row<BlockEntity>(chest);
    filled.stacks[0] = {items::diamond, 64};
    edit([&](Tx& tx) { tx.put_row(chest, filled); });
  }

  int window(EntityId player) const { return view().get<Window>(player).id; }

  void take_diamonds_on_cursor() {
    perform(use_on(chest));
    perform(actions::Click{.window = window(alex)});
    ASSERT_EQ(inventory().cursor.count, 64);
  }

  /// Mostly well-formed, with runs of drags, and now and then nonsense.
  void act_at_random(EntityId player, Random& random) {
    const int id = window(player);
    const auto any_slot = [&] { return random.below(12) == 0 ? outside_window : random.between(-2, 64); };
    const int choice = random.below(40);
    if (choice == 0) {
      act(player, actions::CloseWindow{id});
    } else if (choice == 1) {
      act(player, use_on(chest));
    } else if (choice < 8) {
      const int button = random.below(3) * 4;
      act(player, actions::Click{.window = id, .button = button, .mode = Mode::drag});
      for (int count = random.below(5); count > 0; --count) {
        act(player, actions::Click{.window = id, .slot = any_slot(), .button = button + 1, .mode = Mode::drag});
      }
      act(player, actions::Click{.window = id, .button = button + 2, .mode = Mode::drag});
    } else {
      const int button = random.below(4) == 0 ? random.between(-1, 41) : random.below(2);
      act(player, actions::Click{.window = id, .slot = any_slot(), .button = button, .mode = Mode(random.below(7))});
    }
  }
};

bool is_sound(const ItemStack& stack) {
  return stack.empty() ? stack.item == Item::air : stack.count > 0 && stack.count <= data::max_stack_size(stack.item);
}

TEST_F(Windows, TwoPlayersShareAChestAndItsLid) {
  const EntityId steve = join("Steve");
  perform(use_on(chest));
  EXPECT_EQ(last<events::Sound>().at(0).name, "block.chest.open");
  act(steve, use_on(chest));
  tick();
  EXPECT_EQ(last<events::BlockActed>().at(0).detail, 2);
  EXPECT_TRUE(last<events::Sound>().empty());

  act(steve, actions::Click{.window = window(steve), .mode = Mode::quick_move});
  perform(actions::Click{.window = window(alex), .mode = Mode::quick_move});
  EXPECT_EQ(view().get<Inventory>(steve).stacks[44].count, 64);
  EXPECT_EQ(total(items::diamond), 64);

  log_out(steve);
  perform(actions::CloseWindow{window(alex)});
  EXPECT_EQ(last<events::BlockActed>().at(0).detail, 0);
  EXPECT_EQ(last<events::Sound>().at(0).name, "block.chest.close");
  EXPECT_EQ(last<events::ClosedByClient>().size(), 1);
}

TEST_F(Windows, EveryKindOfContainerOpensWithASoundThatExists) {
  for (const char* state :
       {"trapped_chest", "copper_chest", "weathered_copper_chest", "oxidized_copper_chest", "barrel"}) {
    set_block(chest, state);
    perform(use_on(chest));
    EXPECT_NE(window(alex), 0) << state;
    EXPECT_TRUE(data::registry_id("sound_event", last<events::Sound>().at(0).name)) << state;
  }
  EXPECT_EQ(block(chest), "barrel[facing=north,open=true]");
  perform(actions::CloseWindow{window(alex)});
  EXPECT_EQ(block(chest), "barrel[facing=north,open=false]");
}

TEST_F(Windows, AChestStaysShutUnderASolidBlockAndForASneakingBuilder) {
  set_block(chest.beside(Face::up), "stone");
  perform(use_on(chest));
  EXPECT_EQ(window(alex), 0);
  set_block(chest.beside(Face::up), "glass");
  hold(items::dirt);
  perform(actions::Sneak{true});
  perform(use_on(chest, Face::east));
  EXPECT_EQ(block(chest.beside(Face::east)), "dirt");
  EXPECT_EQ(window(alex), 0);
  perform(use_on(chest));
  EXPECT_NE(window(alex), 0);
}

TEST_F(Windows, NothingOpensForAPlayerWhoIsLeavingOrHasNotTickedHere) {
  edit([&](Tx& tx) {
    tx.set(alex, Leaving{});
    apply_action(tx, alex, use_on(chest));
    EXPECT_EQ(window(alex), 0);
    tx.erase<Leaving>(alex);
    tx.set(alex, ClientSync{.loaded = true});
    apply_action(tx, alex, use_on(chest));
    EXPECT_EQ(window(alex), 0);
  });
  perform(use_on(chest));
  EXPECT_NE(window(alex), 0);
}

TEST_F(Windows, AClickJustAfterATeleportIsIgnoredAndTheCursorKeptOnce) {
  take_diamonds_on_cursor();
  const actions::Click put_back{.window = window(alex)};
  edit([&](Tx& tx) {
    teleport_within(tx, alex, {{20, ground, 20}});
    apply_action(tx, alex, put_back);
  });
  EXPECT_EQ(last<events::WindowPredicted>().size(), 1);
  EXPECT_EQ(window(alex), 0);
  EXPECT_EQ(held(), (ItemStack{items::diamond, 64}));
  EXPECT_EQ(total(items::diamond), 64);
}

TEST_F(Windows, WalkingAwayClosesAndAFullInventoryDropsTheCursor) {
  edit([&](Tx& tx) { give(tx, alex, {items::stone, 36 * 64}); });
  take_diamonds_on_cursor();
  put(alex, {0.5, ground, -6});
  EXPECT_EQ(window(alex), 0);
  EXPECT_EQ(dropped(items::diamond), 64);
}

TEST_F(Windows, ContentsSurviveATurnSpillOnReplacementOrAreDiscarded) {
  perform(use_on(chest));
  set_block(chest, "chest[facing=east]");
  EXPECT_NE(window(alex), 0);
  const BlockEntity filled = *view().row<BlockEntity>(chest);
  set_block(chest, "barrel");
  EXPECT_EQ(window(alex), 0);
  EXPECT_EQ(dropped(items::diamond), 64);
  edit([&](Tx& tx) {
    tx.put_row(chest, filled);
    change_block(tx, chest, BlockState::air, {.contents = Contents::discard});
  });
  EXPECT_EQ(total(items::diamond), 64);
}

TEST_F(Windows, ASpectatorLooksWithoutTouching) {
  set_mode(GameMode::spectator);
  perform(use_on(chest));
  EXPECT_NE(window(alex), 0);
  EXPECT_TRUE(last<events::BlockActed>().empty());
  perform(actions::Click{.window = window(alex)});
  EXPECT_TRUE(inventory().cursor.empty());
}

TEST_F(Windows, ClosingTheInventoryEmptiesTheCraftingGrid) {
  set_slot(slots::first_crafting, {items::stick, 3});
  perform(actions::CloseWindow{0});
  EXPECT_EQ(held(), (ItemStack{items::stick, 3}));
  EXPECT_EQ(total(items::stick), 3);
}

TEST_F(Windows, CreativeSlotsAreForCreativeAndHoldOneStack) {
  const actions::SetCreativeSlot pearls{slots::first_hotbar, {items::ender_pearl, 99}};
  perform(pearls);
  EXPECT_TRUE(held().empty());
  EXPECT_EQ(last<events::WindowPredicted>().at(0).claims.at(0).count, 99);
  set_mode(GameMode::creative);
  perform(pearls);
  for (const int slot : {slots::crafting_result, slots::count, -1}) {
    perform(actions::SetCreativeSlot{slot, pearls.stack});
  }
  EXPECT_EQ(held().count, 16);
  EXPECT_EQ(dropped(items::ender_pearl), 16);
  EXPECT_EQ(total(items::ender_pearl), 32);
}

TEST_F(Windows, HandsSelectSwapThrowAndPutOnArmour) {
  perform(actions::SelectSlot{4});
  hold(items::iron_boots);
  perform(actions::UseItem{});
  EXPECT_EQ(inventory().stacks[slots::feet].item, items::iron_boots);
  set_slot(slots::off_hand, {items::stone, 5});
  perform(actions::SwapHands{});
  perform(actions::DropHeld{});
  EXPECT_EQ(inventory().stacks[slots::first_hotbar + 4].count, 4);
  perform(actions::DropHeld{.whole_stack = true});
  EXPECT_EQ(dropped(items::stone), 5);
}

TEST_F(Windows, RandomClicksByTwoPlayersConserveEveryItem) {
  const std::array players{alex, join("Steve")};
  const std::vector<ItemStack> kit{{items::stone, 900},
                                   {items::ender_pearl, 70},
                                   {items::iron_helmet, 3},
                                   {items::shield, 2},
                                   {items::carved_pumpkin, 90}};
  for (const EntityId player : players) {
    // Looking straight down, each picks up again what they throw.
    put(player, {0.5, ground, 0.5}, {0, 90});
    for (const ItemStack& stack : kit) {
      edit([&](Tx& tx) { give(tx, player, stack); });
    }
  }
  Random random(1);
  std::size_t chest_changes = 0;
  for (int round = 0; round < 2000; ++round) {
    for (int count = 0; count < 4; ++count) {
      act_at_random(players[random.below(2)], random);
    }
    tick();
    chest_changes += history().back()->log.lane<RowChange<BlockEntity>>().size();
    ASSERT_EQ(total(items::diamond), 64) << round;
    for (const ItemStack& stack : kit) {
      ASSERT_EQ(total(stack.item), 2 * stack.count) << round;
    }
    const std::vector<ItemStack>& stacks = inventory().stacks;
    ASSERT_TRUE(std::all_of(stacks.begin(), stacks.end(), is_sound) && is_sound(inventory().cursor)) << round;
    ASSERT_TRUE(stacks[slots::crafting_result].empty() && stacks[slots::feet].empty()) << round;
    ASSERT_LE(stacks[slots::head].count, 1) << round;
  }
  EXPECT_GT(chest_changes, 300);
}

}  // namespace
}  // namespace orrery::testing
