#pragma once

#include <map>
#include <memory>

#include "worlds/tick/world.hpp"

namespace orrery::scripts {

/// One world of a Rehearsal. Its chunks come, and its saves commit, on the next tick.
class Stage {
 public:
  /// A clone gets what its original has loaded, which is all that has ever changed there.
  explicit Stage(WorldInfo own, const Stage* original = nullptr);

  const WorldInfo& info() const { return info_; }
  World& world() { return *world_; }
  void send(Input input) { next_.inputs.push_back(std::move(input)); }
  TickInputs take_inputs(std::uint64_t cycle, const std::shared_ptr<const SharedState>& shared);
  TickOutputs tick(TickInputs inputs);
  void restart_from(const WorldImage& image);

 private:
  WorldInfo info_;
  std::unique_ptr<World> world_;
  std::map<ChunkPos, results::LoadedChunk> inherited_;
  std::shared_ptr<const SharedState> replica_;
  TickInputs next_;
};

}  // namespace orrery::scripts
