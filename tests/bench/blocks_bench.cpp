#include <cmath>

#include "tests/bench/bench_world.hpp"
#include "tests/worlds/support/circuits.hpp"
#include "worlds/blocks/change.hpp"
#include "worlds/blocks/queries.hpp"
#include "worlds/model/timer.hpp"

namespace orrery::testing {
namespace {

/// What one player keeps ticking.
constexpr int player_radius_chunks = 8;

void quiet_tick(benchmark::State& state, const char* generator) {
  BenchWorld world(player_radius_chunks, generator);
  world.tick(200);
  world.measure(state);
}
BENCHMARK_CAPTURE(quiet_tick, flat, "flat")->Unit(benchmark::kMicrosecond);

BENCHMARK_CAPTURE(quiet_tick, terrain, "terrain")->Unit(benchmark::kMicrosecond);

void clocks(benchmark::State& state) {
  constexpr int spacing_blocks = 8;
  const auto across = static_cast<int>(std::sqrt(state.range(0)));
  BenchWorld world(across * spacing_blocks / 32 + 1);
  for (int row = -across / 2; row < across / 2; ++row) {
    world.edit([&](Tx& tx) {
      for (int column = -across / 2; column < across / 2; ++column) {
        build_repeater_clock(tx, {column * spacing_blocks, -60, row * spacing_blocks});
      }
    });
  }
  world.measure(state);
}
BENCHMARK(clocks)->Arg(100)->Arg(1024)->Arg(10'000)->Unit(benchmark::kMillisecond);

/// Sources in the sky, 16 blocks apart, from the first drop until all lies still.
void flood(benchmark::State& state) {
  const auto sources_across = static_cast<int>(state.range(0));
  for ([[maybe_unused]] const auto iteration : state) {
    state.PauseTiming();
    BenchWorld world(sources_across / 2 + 1);
    state.ResumeTiming();
    world.edit([&](Tx& tx) {
      for (int index = 0; index < sources_across * sources_across; ++index) {
        const BlockPos at{(index % sources_across - sources_across / 2) * 16, -30,
                          (index / sources_across - sources_across / 2) * 16};
        change_block(tx, at.below(), data::default_state(blocks::stone));
        change_block(tx, at, data::default_state(blocks::water));
      }
    });
    const std::uint64_t start = world.view().tick();
    while (!world.view().rows<Timer>().empty()) {
      world.tick();
    }
    state.counters["ticks"] = static_cast<double>(world.view().tick() - start);
  }
}
BENCHMARK(flood)->Arg(5)->Arg(16)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace orrery::testing
