#pragma once

#include <cstdint>
#include <memory>
#include <variant>
#include <vector>

#include "worlds/tick/world_image.hpp"

namespace orrery {
struct TickOutputs;
}

namespace orrery::replay {

/// What entered a world in one tick, and what came of it.
struct TracedTick {
  TickInputs inputs;
  /// Which unload permits were honoured depends on saving, so the effect is kept instead of its causes.
  std::vector<ChunkPos> unloaded;
  std::uint64_t failures = 0;
  /// At the tick's end.
  Digest digest;
};

/// A trace is an image and the ticks that followed it, any number of times over.
using TraceEntry = std::variant<std::shared_ptr<const WorldImage>, TracedTick>;

TracedTick trace_tick(TickInputs inputs, const TickOutputs& outputs, const Digest& digest);

/// Undoes a whole tick, on any thread. `before` is what the world carried into it.
WorldImage rewind(const WorldImage& after, const SealedTick& sealed, Carryover before);

}  // namespace orrery::replay
