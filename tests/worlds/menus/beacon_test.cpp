#include "tests/worlds/menus/at_menu.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/data/block_names.hpp"
#include "worlds/survival/effects.hpp"

namespace orrery::testing {
namespace {

class Beacons : public AtMenu {
 protected:
  static constexpr int interval_ticks = 81;

  /// The layers lie in the ground.
  void build(int layers) {
    edit([=](Tx& tx) {
      for (int depth = 1; depth <= layers; ++depth) {
        for (int x = -depth; x <= depth; ++x) {
          for (int z = -depth; z <= depth; ++z) {
            change_block(tx, {station.x + x, station.y - depth, station.z + z},
                         data::default_state(blocks::iron_block));
          }
        }
      }
    });
    open("beacon");
  }
  void choose(Effect primary, std::optional<Effect> secondary = {}) {
    perform(actions::ChoosePowers{static_cast<int>(primary),
                                  secondary ? std::optional(static_cast<int>(*secondary)) : std::nullopt});
  }
  int level_of(Effect effect) const { return effect_level(view(), alex, effect); }
};

TEST_F(Beacons, APowerTakesAPaymentAndEnoughLayers) {
  build(1);
  choose(effects::haste);
  EXPECT_EQ(window().properties, (std::vector{1, 0, 0}));
  put(0, {stack("emerald")});
  choose(effects::strength);
  choose(effects::poison);
  perform(actions::ChoosePowers{-1, INT32_MAX});
  EXPECT_EQ(total(items::emerald), 1);
  choose(effects::haste, effects::haste);
  EXPECT_EQ(total(items::emerald), 0);
  tick(interval_ticks);
  EXPECT_EQ(level_of(effects::haste), 1);
}

TEST_F(Beacons, AWholePyramidDoublesThePowerUntilTheBeamIsBlocked) {
  build(4);
  put(0, {stack("emerald")});
  choose(effects::speed, effects::speed);
  place(station.above(9), "red_stained_glass");
  tick(interval_ticks);
  EXPECT_EQ(level_of(effects::speed), 2);
  place(station.above(9), "stone");
  tick(340);
  EXPECT_EQ(window().properties.front(), 0);
  EXPECT_EQ(level_of(effects::speed), 0);
}

}  // namespace
}  // namespace orrery::testing
