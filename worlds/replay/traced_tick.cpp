#include "worlds/replay/traced_tick.hpp"

#include "worlds/store/world_store.hpp"
#include "worlds/tick/world.hpp"

namespace orrery::replay {

TracedTick trace_tick(TickInputs inputs, const TickOutputs& outputs, const Digest& digest) {
  TracedTick traced{.inputs = std::move(inputs), .failures = outputs.failures.size(), .digest = digest};
  for (const ChunkChange& change : outputs.sealed->log.lane<ChunkChange>()) {
    if (!change.after) {
      traced.unloaded.push_back(change.key);
    }
  }
  return traced;
}

WorldImage rewind(const WorldImage& after, const SealedTick& sealed, Carryover before) {
  WorldStore store(after.store.info, after.store.rules);
  fill_from_image(store, after.store);
  store.log = sealed.log;
  store.roll_back(before.edits);
  --store.tick;
  return {image_of(store), std::move(before), store.digest};
}

}  // namespace orrery::replay
