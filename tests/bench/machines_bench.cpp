#include <vector>

#include "tests/bench/bench_world.hpp"
#include "tests/worlds/support/machines.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/model/timer.hpp"

namespace orrery::testing {
namespace {

constexpr int field_side = 100;
constexpr int field_radius_chunks = 4;
constexpr int cooldown_ticks = 8;

/// 10,000 hoppers, in rings of four. A loaded one passes an item on every eight ticks, and they take turns.
void hoppers(benchmark::State& state, int items_each) {
  BenchWorld world(field_radius_chunks);
  for (int turn = 0; turn < cooldown_ticks; ++turn) {
    world.edit([&](Tx& tx) {
      for (int index = 0; index < field_side * field_side; ++index) {
        const int x = index % field_side;
        const int z = index / field_side;
        if ((x / 2 + z / 2) % cooldown_ticks == turn) {
          const BlockPos at{x - field_side / 2, -60, z - field_side / 2};
          const Face along_x = x % 2 == 0 ? Face::east : Face::west;
          const Face along_z = z % 2 == 0 ? Face::south : Face::north;
          change_block(tx, at,
                       data::with_facing(data::default_state(blocks::hopper), x % 2 == z % 2 ? along_x : along_z));
          stock(tx, at, std::vector{ItemStack{items::dirt, 1}.with_count(items_each)});
        }
      }
    });
  }
  world.tick(200);
  world.measure(state);
  state.counters["transfers_per_tick"] = static_cast<double>(world.view().rows<Timer>().size()) / cooldown_ticks;
}
BENCHMARK_CAPTURE(hoppers, idle, 0)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(hoppers, busy, 32)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace orrery::testing
