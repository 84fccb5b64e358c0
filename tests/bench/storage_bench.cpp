#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "runtime/base/random.hpp"
#include "runtime/storage/postgres/postgres_registry.hpp"
#include "runtime/storage/postgres/postgres_storage.hpp"
#include "tests/runtime/support/test_postgres.hpp"

namespace orrery::testing {
namespace {

enum class Engine : std::uint8_t { sqlite, postgres };

/// About a chunk of terrain.
constexpr std::size_t bench_record_bytes = 6'000;
constexpr int bench_stored_records = 2'000;

std::string new_synced_database() {
  static TestPostgres postgres(true);
  return postgres.url_of(postgres.create_database());
}

/// An empty store that waits for the disk, with a lease if it has those.
struct BenchStore {
  explicit BenchStore(Engine engine) {
    if (engine == Engine::sqlite) {
      storage = std::move(*open_sqlite_storage(folder.path()));
      return;
    }
    const std::string url = new_synced_database();
    storage = std::move(*open_postgres_storage(url));
    registry = std::move(*open_postgres_registry(url));
    tenure = *registry->join({.node = registry->take_node_id()}, 3600 * second);
    claims.held.insert(registry->acquire(LeaseId{1}, tenure, {}).value());
  }

  ScratchFolder folder;
  std::unique_ptr<Storage> storage;
  std::unique_ptr<Registry> registry;
  Tenure tenure{};
  Claims claims;
};

std::string bench_key(int index) {
  return fmt::format("world/0000000001/terrain/{},0", index);
}

Batch random_records(int count, Random& random) {
  Batch batch;
  for (int index = 0; index < count; ++index) {
    Bytes value(bench_record_bytes);
    std::generate(value.begin(), value.end(), [&random] { return static_cast<std::uint8_t>(random.next()); });
    batch.writes.emplace(bench_key(index), std::move(value));
  }
  return batch;
}

void store_commit(benchmark::State& state, Engine engine) {
  const BenchStore store(engine);
  Random random(1);
  for ([[maybe_unused]] const auto iteration : state) {
    state.PauseTiming();
    // SQLite would not write a record that is unchanged.
    Batch batch = random_records(static_cast<int>(state.range(0)), random);
    state.ResumeTiming();
    store.storage->transact(store.claims, [&batch](Storage& /*current*/) { return std::move(batch); });
  }
}
BENCHMARK_CAPTURE(store_commit, sqlite, Engine::sqlite)->Arg(3)->Arg(100)->Arg(2'000)->UseRealTime();
BENCHMARK_CAPTURE(store_commit, postgres, Engine::postgres)->Arg(3)->Arg(100)->Arg(2'000)->UseRealTime();

void store_read(benchmark::State& state, Engine engine) {
  const BenchStore store(engine);
  Random random(1);
  store.storage->commit(random_records(bench_stored_records, random));
  for ([[maybe_unused]] const auto iteration : state) {
    benchmark::DoNotOptimize(store.storage->read(bench_key(random.below(bench_stored_records))));
  }
}
BENCHMARK_CAPTURE(store_read, sqlite, Engine::sqlite)->UseRealTime();
BENCHMARK_CAPTURE(store_read, postgres, Engine::postgres)->UseRealTime();

void store_acquire_and_release(benchmark::State& state) {
  const BenchStore store(Engine::postgres);
  for ([[maybe_unused]] const auto iteration : state) {
    store.registry->release(store.registry->acquire(LeaseId{2}, store.tenure, {}).value());
  }
}
BENCHMARK(store_acquire_and_release)->UseRealTime();

void store_heartbeat(benchmark::State& state) {
  const BenchStore store(Engine::postgres);
  for ([[maybe_unused]] const auto iteration : state) {
    benchmark::DoNotOptimize(store.registry->renew(store.tenure, second));
  }
}
BENCHMARK(store_heartbeat)->UseRealTime();

}  // namespace
}  // namespace orrery::testing
