#pragma once

#include <string>

#include <gtest/gtest.h>

#include "tests/worlds/support/scenario.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"

namespace orrery::testing {

/// A flat world that ticks around the origin, with nobody in it.
class Yard : public ::testing::Test, public Scenario {
 protected:
  /// The grass is just under this.
  static constexpr int ground = -60;

  explicit Yard(const std::string& generator = "flat") : Scenario(generator) { load({0, 0}, 2); }

  /// With updates, in the input phase of one tick.
  void fill(BlockPos from, BlockPos to, std::string_view state) {
    edit([&](Tx& tx) {
      for (int x = from.x; x <= to.x; ++x) {
        for (int y = from.y; y <= to.y; ++y) {
          for (int z = from.z; z <= to.z; ++z) {
            change_block(tx, {x, y, z}, *data::parse_state(state));
          }
        }
      }
    });
  }
  void put(BlockPos at, std::string_view state) { fill(at, at, state); }

  std::string block(BlockPos at) const { return data::state_text(state_at(view(), at)); }

  /// Counts the tick in which the last edit ran.
  int ticks_until(const auto& holds, int most = 2000) {
    int ticks = 1;
    for (; !holds() && ticks < most; ++ticks) {
      tick();
    }
    return ticks;
  }
  void settle() {
    ASSERT_LT(ticks_until([&] { return view().rows<Timer>().empty(); }), 2000);
  }
};

}  // namespace orrery::testing
