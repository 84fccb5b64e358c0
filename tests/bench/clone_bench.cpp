#include <cstdint>

#include <benchmark/benchmark.h>

#include "runtime/storage/sqlite_storage.hpp"
#include "tests/runtime/support/scratch_folder.hpp"
#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/format/record.hpp"
#include "worlds/generation/generator.hpp"

namespace orrery::testing {
namespace {

/// Clones a sleeping world of 1,024 chunks of terrain in a real store, up to the end of the commit.
void clone_world(benchmark::State& state, bool first_clone) {
  constexpr int side_chunks = 32;
  const ScratchFolder folder;
  const auto storage = std::move(*open_sqlite_storage(folder.path()));
  const Bytes terrain = encode_record(*generate(world_info(1, "terrain"), {}));
  std::uint32_t last_world = 0;
  WorldId original{};
  for ([[maybe_unused]] const auto iteration : state) {
    if (first_clone || original == WorldId::none) {
      state.PauseTiming();
      original = WorldId{++last_world};
      Batch batch{.writes = {{keys::world_record(original), encode_record(WorldRecord{})}}};
      for (int index = 0; index < side_chunks * side_chunks; ++index) {
        batch.writes.emplace(keys::terrain(original, {index % side_chunks, index / side_chunks}), terrain);
      }
      storage->commit(batch);
      state.ResumeTiming();
    }
    storage->commit(changes_to_clone(original, world_info(++last_world, "terrain")).encoded_for(*storage));
  }
}
BENCHMARK_CAPTURE(clone_world, first, true)->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(clone_world, again, false)->Iterations(1'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace orrery::testing
