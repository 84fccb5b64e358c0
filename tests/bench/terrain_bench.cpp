#include <benchmark/benchmark.h>

#include "tests/worlds/generation/landscape.hpp"
#include "worlds/format/record.hpp"

namespace orrery::testing {
namespace {

/// What a player with a view distance of 8 is sent.
constexpr int view_side_chunks = 17;

/// Each iteration is another seed and place, and pays for the unlit chunks around its square too.
void generate_and_light(benchmark::State& state, const char* generator, bool encode) {
  int seed = 1'000;
  for ([[maybe_unused]] const auto iteration : state) {
    Landscape land(generator, ++seed);
    for (int index = 0; index < view_side_chunks * view_side_chunks; ++index) {
      const Column& column = *land.lit({seed + index % view_side_chunks, index / view_side_chunks});
      benchmark::DoNotOptimize(encode ? encode_record(column).size() : column.sections.size());
    }
  }
  state.counters["per_chunk"] = {view_side_chunks * view_side_chunks,
                                 benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}
BENCHMARK_CAPTURE(generate_and_light, terrain, "terrain", false)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generate_and_light, terrain_saved, "terrain", true)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generate_and_light, nether, "nether", false)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generate_and_light, end, "end", false)->Iterations(20)->Unit(benchmark::kMillisecond);

void find_spawn(benchmark::State& state) {
  WorldInfo world{.generator = "terrain"};
  for ([[maybe_unused]] const auto iteration : state) {
    ++world.seed;
    benchmark::DoNotOptimize(spawn_of(world));
  }
}
BENCHMARK(find_spawn)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace orrery::testing
