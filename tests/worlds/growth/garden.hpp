#pragma once

#include "tests/worlds/support/play.hpp"
#include "worlds/blocks/behaviour.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/environment/game_rules.hpp"

namespace orrery::testing {

class Garden : public Play {
 protected:
  /// Within Alex's reach.
  static constexpr BlockPos spot{2, ground, 0};

  void set_speed(int speed) {
    edit([&](Tx& tx) { set_game_rule(tx, GameRule::random_tick_speed, speed); });
  }
  void sow(std::string_view soil, std::string_view plant, BlockPos at = spot) {
    set_block(at.below(), soil);
    set_block(at, plant);
  }
  void click(BlockPos at, Item item, int count = 1) {
    hold(item, count);
    perform(use_on(at));
  }

  /// Gives each block from `from` to `to` so many random ticks, in one game tick.
  void nurse(BlockPos from, BlockPos to, int rounds) {
    edit([&](Tx& tx) {
      for (int round = 0; round < rounds; ++round) {
        for_each_in(from, to, [&](BlockPos at) { hit(tx, at); });
      }
    });
  }
  void nurse(BlockPos at, int rounds) { nurse(at, at, rounds); }

  /// The mean number of random ticks until the block at `watched` changes, from a fresh `plant` at `spot` each time.
  double mean_wait(std::string_view plant, BlockPos watched = spot) {
    constexpr int trials = 300;
    int hits = 0;
    edit([&](Tx& tx) {
      for (int trial = 0; trial < trials; ++trial) {
        change_block(tx, watched, BlockState::air, changes::silent);
        change_block(tx, spot, *data::parse_state(plant), changes::silent);
        for (const BlockState before = state_at(tx, watched); state_at(tx, watched) == before && hits < 100 * trials;
             ++hits) {
          hit(tx, spot);
        }
      }
    });
    return static_cast<double>(hits) / trials;
  }

  int count(const auto& kind, BlockPos from = {-8, ground - 3, -8}, BlockPos to = {12, ground + 34, 10}) const {
    int found = 0;
    for_each_in(from, to, [&](BlockPos at) { found += is(state_at(view(), at), kind) ? 1 : 0; });
    return found;
  }
  std::string_view name_at(BlockPos at) const { return data::name_of(data::block_of(state_at(view(), at))); }

  static void for_each_in(BlockPos from, BlockPos to, const auto& visit) {
    for (int x = from.x; x <= to.x; ++x) {
      for (int y = from.y; y <= to.y; ++y) {
        for (int z = from.z; z <= to.z; ++z) {
          visit(BlockPos{x, y, z});
        }
      }
    }
  }

 private:
  void hit(Tx& tx, BlockPos at) {
    if (const PlacedBlock plant = placed_at(tx, at); data::ticks_randomly(plant.state)) {
      behaviour_of(plant.state).random_tick(tx, plant, random_);
    }
  }

  Random random_{1};
};

}  // namespace orrery::testing
