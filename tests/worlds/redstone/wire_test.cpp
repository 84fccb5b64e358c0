#include <algorithm>
#include <map>

#include "tests/worlds/redstone/bench.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/redstone/signal.hpp"
#include "worlds/redstone/wire_shape.hpp"

namespace orrery::testing {
namespace {

class Wire : public Bench {
 protected:
  /// North, east, south and west.
  std::string arms(BlockPos place) const {
    std::string text;
    for (const char* side : {"north", "east", "south", "west"}) {
      text += data::property(state(place), side).value().front();
    }
    return text;
  }
};

TEST_F(Wire, FadesByOneABlockAndWritesEachOnce) {
  build({{"l----------------"}});
  flip(origin);
  for (int x = 1; x <= 16; ++x) {
    EXPECT_EQ(power(at(x)), 16 - x);
  }
  flip(origin);
  EXPECT_EQ(power(at(1)), 0);
  EXPECT_EQ(history().back()->log.lane<BlockChange>().size(), 1U + 15U);
}

TEST_F(Wire, JoinsWhatGivesPowerAndClimbsUntilItIsCut) {
  build({{"B-# ", "    ", "->- ", " -  "}, {"  - "}});
  EXPECT_EQ(arms(at(1)), "nuns");
  EXPECT_EQ(power(at(2, 1)), 14);
  EXPECT_EQ(arms(at(0, 0, 2)), "nsns");
  EXPECT_EQ(arms(at(1, 0, 3)), "nnnn") << "a repeater's side does not attract it";
  set(at(1, 1), "stone");
  EXPECT_EQ(arms(at(1)), "nsns");
  EXPECT_EQ(power(at(2, 1)), 0);
}

TEST_F(Wire, ClimbsGlassButDoesNotComeDownIt) {
  build({{"l-g#"}, {"  -l"}}, {{'g', "glass"}});
  flip(origin);
  EXPECT_EQ(power(at(2, 1)), 14);
  flip(origin);
  flip(at(3, 1));
  EXPECT_EQ(power(at(2, 1)), 15);
  EXPECT_EQ(power(at(1)), 0);
}

TEST_F(Wire, PowersOnlyWhatItPointsAtAndNeverWireThroughABlock) {
  build({{"B--#-", "  L>"}}, {{'>', "repeater[facing=north]"}});
  tick(2);
  EXPECT_FALSE(active(at(2, 0, 1)));
  EXPECT_TRUE(active(at(3, 0, 1)));
  EXPECT_EQ(power(at(4)), 0);
}

TEST_F(Wire, TurnsToMeetNewWireThatIsPowered) {
  build({{"B-"}});
  set(at(1, 0, 1), "redstone_wire[north=side,south=side]");
  EXPECT_EQ(power(at(1, 0, 1)), 14);
  EXPECT_EQ(arms(at(1)), "nnss");
}

TEST_F(Wire, DropsWithoutItsFloor) {
  build({{"#"}, {"-"}});
  set(origin, "air");
  EXPECT_EQ(dropped(items::redstone), 1);
}

/// The game's rule for one wire, repeated until nothing changes.
std::map<BlockPos, int> solve_wire(const View& view, const std::vector<BlockPos>& places) {
  std::map<BlockPos, int> powers;
  for (const BlockPos place : places) {
    if (is(state_at(view, place), blocks::redstone_wire)) {
      powers[place] = strongest_power_into(view, place, WirePower::ignored);
    }
  }
  const auto conducts = [&](BlockPos place) { return data::conducts(state_at(view, place)); };
  const auto passed_on = [&](BlockPos place) { return powers.contains(place) ? powers[place] - 1 : 0; };
  for (bool changed = true; std::exchange(changed, false);) {
    for (auto& [place, power] : powers) {
      for (const Face side : horizontal_faces) {
        const BlockPos beside = place.beside(side);
        const int from_above = conducts(place.above()) ? 0 : passed_on(beside.above());
        const int best = std::max(passed_on(beside), conducts(beside) ? from_above : passed_on(beside.below()));
        changed = changed || best > power;
        power = std::max(power, best);
      }
    }
  }
  return powers;
}

TEST_F(Wire, SettlesToWhatASolverFindsFromScratch) {
  std::vector<BlockPos> places(9 * 3 * 5);
  for (int cell = 0; cell < std::ssize(places); ++cell) {
    places[cell] = at(cell % 9, cell / 45, cell / 9 % 5);
  }
  constexpr std::array palette{blocks::stone, blocks::stone, blocks::glass, blocks::air, blocks::air};
  Random random(20'261);
  int powered = 0;
  for (int step = 0; step < 300; ++step) {
    edit([&](Tx& tx) {
      for (int change = 0; change < 3; ++change) {
        const BlockPos place = places[random.below(places.size())];
        const bool wire = carries_wire(state_at(tx, place.below())) && random.below(3) > 0;
        const Block other = random.below(12) == 0 ? blocks::redstone_block : palette[random.below(palette.size())];
        if (!wire || !is(state_at(tx, place), blocks::redstone_wire)) {
          change_block(tx, place, data::default_state(wire ? blocks::redstone_wire : other));
        }
      }
    });
    for (const auto& [place, wanted] : solve_wire(view(), places)) {
      ASSERT_EQ(power(place), wanted) << "step " << step;
      powered += wanted > 0 ? 1 : 0;
    }
  }
  EXPECT_GT(powered, 1'000);
}

}  // namespace
}  // namespace orrery::testing
