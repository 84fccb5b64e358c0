#include "tests/bench/bench_world.hpp"

#include <stdexcept>

#include "worlds/store/world_log.hpp"

namespace orrery::testing {

BenchWorld::BenchWorld(int radius_chunks, const std::string& generator)
    : host_(storage_, world_info(1, generator), {}) {
  edit([&](Tx& tx) {
    for (int x = -radius_chunks; x <= radius_chunks; ++x) {
      for (int z = -radius_chunks; z <= radius_chunks; ++z) {
        tx.put_row({x, z}, ForcedChunk{});
      }
    }
  });
  while (!view().surrounded({radius_chunks, radius_chunks})) {
    tick();
  }
}

void BenchWorld::edit(const std::function<void(Tx&)>& change) {
  host_.world().edit(change);
  tick();
}

TickOutputs BenchWorld::tick() {
  TickOutputs outputs = host_.tick();
  if (!outputs.failures.empty()) {
    throw std::runtime_error(outputs.failures.front().unit + " threw: " + outputs.failures.front().what);
  }
  return outputs;
}

void BenchWorld::tick(int count) {
  for (int index = 0; index < count; ++index) {
    tick();
  }
}

void BenchWorld::measure(benchmark::State& state) {
  for ([[maybe_unused]] const auto iteration : state) {
    tick();
  }
}

}  // namespace orrery::testing
