#include "tests/worlds/redstone/bench.hpp"

namespace orrery::testing {
namespace {

using Circuits = Bench;

TEST_F(Circuits, RepeaterClockTakesTwiceItsDelay) {
  for (int notches = 1; notches <= 4; ++notches) {
    Circuit clock;
    edit([&](Tx& tx) { clock = build_repeater_clock(tx, at(0, 0, notches * 3), notches); });
    const int half = notches * 2;
    EXPECT_EQ(edges(clock.output, half * 4), (Ticks{half, half * 2, half * 3, half * 4}));
  }
}

TEST_F(Circuits, RingOfThreeTorchesTakesTwelveTicksAndLasts) {
  const Circuit clock = build(build_torch_clock);
  tick(120);
  EXPECT_EQ(edges(clock.output, 24), (Ticks{122, 128, 134, 140}));
}

TEST_F(Circuits, TorchBurnsOutOnItsEighthToggleAndRecoversWithAnUpdate) {
  const Circuit loop = build(build_torch_loop);
  const Ticks seen = edges(loop.output, 29);
  ASSERT_EQ(seen.size(), 15U);
  EXPECT_EQ(last<events::SpectacleShown>().at(0).kind, Spectacle::torch_burnt_out);
  EXPECT_EQ(edges(loop.output, 70), Ticks{});
  set(at(1, 1), "glass");
  EXPECT_EQ(edges(loop.output, 4), (Ticks{2, 4}));
}

TEST_F(Circuits, SubtractClockTakesFourTicks) {
  EXPECT_EQ(edges(build(build_subtract_clock).output, 8), (Ticks{2, 4, 6, 8}));
}

TEST_F(Circuits, PulseExtenderFadesByTwoEveryFourTicks) {
  const Circuit extender = build(build_pulse_extender);
  flip(extender.input);
  EXPECT_EQ(edges(extender.output, 60), (Ticks{2, 50}));
}

TEST_F(Circuits, ObserverClockTakesSixTicks) {
  EXPECT_EQ(edges(build(build_observer_clock).output, 16), (Ticks{2, 4, 8, 10, 14, 16}));
}

TEST_F(Circuits, FlipFlopTogglesOnEachPulse) {
  const Circuit toggle = build(build_flip_flop);
  for (const bool on : {true, false, true, false}) {
    flip(toggle.input);
    tick(8);
    EXPECT_EQ(active(toggle.output), on);
  }
}

TEST_F(Circuits, FlushDoorShutsAndOpens) {
  const Circuit door = build(build_flush_door);
  for (int round = 0; round < 2; ++round) {
    flip(door.input);
    tick(6);
    EXPECT_EQ(row(door.output, 2), "iron_block iron_block");
    EXPECT_EQ(row(door.output.above(), 2), "iron_block iron_block");
    tick(4);
    flip(door.input);
    tick(10);
    for (const int y : {0, 1}) {
      EXPECT_EQ(row(at(2, y, 0), 4), "stone air air stone");
      EXPECT_EQ(row(at(2, y, 1), 4), "iron_block air air iron_block");
      EXPECT_EQ(row(at(2, y, 2), 4), "sticky_piston air air sticky_piston");
    }
  }
}

TEST_F(Circuits, FlyingMachineGoesABlockEveryTenTicks) {
  edit([](Tx& tx) { build_flying_machine(tx, origin); });
  tick(100);
  EXPECT_EQ(row(at(9, 1, 0), 6), "air observer slime_block sticky_piston slime_block air");
  EXPECT_EQ(row(at(10, 1, 1), 6), "air slime_block sticky_piston slime_block observer air");
}

TEST_F(Circuits, UpdateDetectorBobsOnceForEachUpdate) {
  const Circuit detector = build(build_update_detector);
  EXPECT_EQ(edges(origin, 10), Ticks{});
  for (const char* block : {"glass", "air"}) {
    set(detector.input, block);
    tick(2);
    EXPECT_EQ(name(detector.output), "redstone_block");
    EXPECT_EQ(edges(origin, 20), Ticks{4});
    EXPECT_EQ(name(at(0, 2)), "redstone_block");
  }
}

}  // namespace
}  // namespace orrery::testing
