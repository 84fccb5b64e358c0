#include "tests/worlds/support/yard.hpp"
#include "worlds/behaviours/behaviours.hpp"
#include "worlds/blocks/destroy.hpp"
#include "worlds/blocks/timers.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/tick/limits.hpp"

namespace orrery::testing {
namespace {

using Updates = Yard;

TEST_F(Updates, AChainOfAHundredThousandFallsOverSeveralTicksAndDropsEachOnce) {
  constexpr int length = 100'000;
  // Signs that each hang on the one before, winding over one layer.
  constexpr int width = 320;
  load({10, 10}, 11);
  const BlockPos anchor{-1, 0, 0};
  edit([&](Tx& tx) {
    change_block(tx, anchor, data::default_state(blocks::stone), changes::silent);
    BlockPos at = anchor;
    for (int index = 0; index < length; ++index) {
      const Face along = index / width % 2 == 0 ? Face::east : Face::west;
      const Face step = index % width == 0 && index > 0 ? Face::south : along;
      at = at.beside(step);
      change_block(tx, at, data::with_facing(data::default_state(blocks::oak_wall_sign), step), changes::silent);
    }
  });
  edit([&](Tx& tx) { destroy_block(tx, anchor, {.drops = false}); });

  const auto standing = [&] { return static_cast<int>(view().rows<BlockEntity>().size()); };
  const auto dropped = [&] {
    int count = 0;
    for (const EntityId item : view().entities_with<DroppedItem>()) {
      count += view().get<DroppedItem>(item).stack.count;
    }
    return count;
  };
  int ticks = 0;
  for (; standing() > 0 && ticks < 20; ++ticks) {
    EXPECT_EQ(standing() + dropped(), length);
    EXPECT_LE(view().rows<Timer>().size(), 1'000);
    tick();
  }
  EXPECT_EQ(standing(), 0);
  EXPECT_EQ(dropped(), length);
}

TEST_F(Updates, TimersPastTheLimitWaitTheirTurn) {
  constexpr int height = limits::timers_per_tick / (48 * 48) + 1;
  fill({-17, 0, -17}, {32, height + 1, 32}, "glass");
  fill({-16, 1, -16}, {31, height, 31}, "water");
  const std::size_t set = view().rows<Timer>().size();
  ASSERT_GT(set, limits::timers_per_tick);
  ticks_until([&] { return view().rows<Timer>().size() < set; });
  EXPECT_EQ(view().rows<Timer>().size(), set - limits::timers_per_tick);
  tick();
  EXPECT_TRUE(view().rows<Timer>().empty());
}

TEST_F(Updates, AChunkThatTicksAgainResumesItsTimersAsFarApartAsTheyWere) {
  // Loaded as the neighbour of one that ticks.
  const BlockPos water{3 * 16 + 4, ground, 4};
  const BlockPos lava = water + BlockPos{0, 0, 8};
  put(lava, "lava");
  put(water, "water");
  tick(100);
  EXPECT_EQ(block(water.beside(Face::east)), "air");
  load({3, 0}, 0);
  ticks_until([&] { return block(water.beside(Face::east)) != "air"; });
  EXPECT_EQ(ticks_until([&] { return block(lava.beside(Face::east)) != "air"; }), 25);
}

TEST_F(Updates, ATimerThatIsSetInARestingChunkDoesNotInheritItsRest) {
  const BlockPos water{3 * 16 + 4, ground, 4};
  put(water + BlockPos{0, 0, 8}, "lava");
  tick(300);
  put(water, "water");
  load({3, 0}, 0);
  EXPECT_LE(ticks_until([&] { return block(water.beside(Face::east)) != "air"; }), 7);
}

TEST_F(Updates, ALagMachineOfObserversLeavesWaterItsTurn) {
  edit([](Tx& tx) {
    for (int index = 0; index < 32 * 32 * 32; ++index) {
      const PlacedBlock observer{
          {index % 32, index / 1024, index / 32 % 32},
          data::with_facing(data::default_state(blocks::observer), index % 2 == 0 ? Face::east : Face::west)};
      change_block(tx, observer.at, observer.state, changes::silent);
      schedule_tick(tx, observer, 1);
    }
  });
  put({-9, ground, -9}, "water");
  EXPECT_EQ(ticks_until([&] { return block({-8, ground, -9}) != "air"; }, 8), 5);
  EXPECT_EQ(view().row<Counter>(CounterName::last_backlog_tick)->value, view().tick());
}

TEST(Behaviours, AWordThatMatchesNothingAndAHookGivenTwiceAreNamed) {
  Behaviours behaviours;
  const BlockBehaviour hooks{.tick = [](Tx& /*tx*/, PlacedBlock /*block*/) {}};
  behaviours.blocks("#doors -iron_door *_ore", hooks);
  EXPECT_NE(behaviours.of(blocks::oak_door).tick, nullptr);
  EXPECT_NE(behaviours.of(blocks::iron_ore).tick, nullptr);
  EXPECT_EQ(behaviours.of(blocks::iron_door).tick, nullptr);
  EXPECT_THROW(behaviours.blocks("oak_d*", hooks), std::logic_error);
  EXPECT_THROW(behaviours.blocks("#dors", hooks), std::logic_error);
}

TEST(Behaviours, EveryBlockWithARandomTickHasAStateThatGetsOne) {
  for (std::size_t id = 0; id < data::block_count; ++id) {
    const auto block = static_cast<Block>(id);
    bool gets_one = false;
    for (std::size_t offset = 0; offset < data::state_count(block); ++offset) {
      gets_one |=
          data::ticks_randomly(static_cast<BlockState>(static_cast<std::size_t>(data::first_state(block)) + offset));
    }
    const BlockBehaviour& behaviour = behaviour_of(data::default_state(block));
    EXPECT_TRUE(gets_one || behaviour.random_tick == nullptr) << data::name_of(block);
    EXPECT_TRUE(!behaviour.topples || behaviour.stands != nullptr) << data::name_of(block);
  }
}

}  // namespace
}  // namespace orrery::testing
