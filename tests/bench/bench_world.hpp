#pragma once

#include <functional>

#include <benchmark/benchmark.h>

#include "tests/worlds/support/hosted_world.hpp"
#include "worlds/store/tx.hpp"

namespace orrery::testing {

/// A world with a square of forced chunks, which saves as a server's does, though on the benchmark's own thread.
class BenchWorld {
 public:
  explicit BenchWorld(int radius_chunks, const std::string& generator = "flat");

  const View& view() const { return host_.world().view(); }
  void edit(const std::function<void(Tx&)>& change);
  TickOutputs tick();
  void tick(int count);
  /// One tick for each iteration.
  void measure(benchmark::State& state);

 private:
  TestStorage storage_;
  mutable HostedWorld host_;
};

}  // namespace orrery::testing
