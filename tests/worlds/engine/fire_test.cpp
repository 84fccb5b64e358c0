#include "tests/worlds/support/yard.hpp"
#include "worlds/environment/daylight.hpp"
#include "worlds/environment/game_rules.hpp"
#include "worlds/environment/weather.hpp"

namespace orrery::testing {
namespace {

class Fire : public Yard {
 protected:
  void let_fire_spread() {
    edit([](Tx& tx) { set_game_rule(tx, GameRule::fire_spread_radius_around_player, -1); });
  }
  bool burns(BlockPos at) const { return is(state_at(view(), at), blocks::fire); }
  int count(Block block) const {
    int found = 0;
    for (int cell = 0; cell < 64; ++cell) {
      found += is(state_at(view(), {cell & 3, ground + (cell >> 4), cell >> 2 & 3}), block) ? 1 : 0;
    }
    return found;
  }
};

TEST_F(Fire, BurnsAHeapOfWoolButOnlyWhereTheRuleLetsIt) {
  fill({0, ground, 0}, {3, ground + 3, 3}, "white_wool");
  put({-1, ground, 0}, "fire");
  tick(300);
  EXPECT_EQ(count(blocks::white_wool), 64) << "no player is near";
  let_fire_spread();
  tick(1500);
  EXPECT_LT(count(blocks::white_wool), 48);
}

TEST_F(Fire, GoesOutOnStoneButNeverOnNetherrackEvenInRain) {
  let_fire_spread();
  put({4, ground - 1, 0}, "netherrack");
  put({8, ground - 1, 0}, "soul_sand");
  for (const int x : {0, 4, 8}) {
    put({x, ground, 0}, x == 8 ? "soul_fire" : "fire");
  }
  put({0, ground + 5, 0}, "fire");
  EXPECT_FALSE(burns({0, ground + 5, 0}));
  EXPECT_TRUE(burns({0, ground, 0}));
  edit([](Tx& tx) { set_weather(tx, Weather::rain); });
  tick(600);
  EXPECT_TRUE(is_raining_at(view(), {4, ground, 0}));
  EXPECT_FALSE(burns({0, ground, 0}));
  EXPECT_TRUE(burns({4, ground, 0}));
  EXPECT_EQ(block({8, ground, 0}), "soul_fire");
}

TEST_F(Fire, LavaLightsWoodThatIsNearIt) {
  let_fire_spread();
  edit([](Tx& tx) { set_game_rule(tx, GameRule::random_tick_speed, 200); });
  fill({0, ground - 1, 0}, {2, ground - 1, 2}, "oak_planks");
  put({1, ground - 1, 1}, "lava");
  const auto any_fire = [&] { return count(blocks::fire) > 0; };
  EXPECT_LT(ticks_until(any_fire, 400), 400);
}

using Sky = Yard;

TEST_F(Sky, RainSetsInOverTwentyTicksStopsAtARoofAndEndsOnTime) {
  put({0, ground + 9, 0}, "glass");
  edit([](Tx& tx) { set_weather(tx, Weather::thunder, 200); });
  EXPECT_EQ(ticks_until([&] { return is_raining(view()); }), 21);
  EXPECT_TRUE(is_raining_at(view(), {1, ground, 0}));
  EXPECT_FALSE(is_raining_at(view(), {0, ground, 0}));
  tick(80);
  EXPECT_TRUE(is_thundering(view()));
  EXPECT_TRUE(is_dark_outside(view()));
  EXPECT_EQ(ticks_until([&] { return !is_raining(view()); }), 179);
}

}  // namespace
}  // namespace orrery::testing
