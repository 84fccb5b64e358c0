#include "worlds/scripts/rehearsal/stage.hpp"

#include "worlds/generation/contents/new_chunk.hpp"
#include "worlds/sharing/renaming.hpp"
#include "worlds/store/view.hpp"
#include "worlds/tick/save_and_restore.hpp"

namespace orrery::scripts {

Stage::Stage(WorldInfo own, const Stage* original) : info_(std::move(own)) {
  SavedWorld saved;
  if (original != nullptr) {
    const View& view = original->world_->view();
    saved.record = world_record_of(view);
    forget_for_clone(saved.record);
    inherited_ = original->inherited_;
    for (const auto& [at, column] : original->world_->columns()) {
      inherited_[at] = {at, column, contents_of(view, at)};
    }
  }
  world_ = std::make_unique<World>(info_, WorldRules{.simulation_distance = 1}, saved);
}

TickInputs Stage::take_inputs(std::uint64_t cycle, const std::shared_ptr<const SharedState>& shared) {
  next_.world = {info_.id, info_.name};
  next_.cycle = cycle;
  if (std::exchange(replica_, shared) != shared) {
    next_.results.insert(next_.results.begin(), results::SharedUpdated{shared});
  }
  return std::exchange(next_, {});
}

TickOutputs Stage::tick(TickInputs inputs) {
  TickObserver nobody;
  TickOutputs outputs = world_->tick(std::move(inputs), nobody);
  results::ChunksLoaded loaded{{info_.id, info_.name}};
  for (const ChunkPos at : outputs.chunks_to_load) {
    loaded.chunks.push_back(inherited_.contains(at) ? inherited_.at(at) : new_chunk(info_, at));
  }
  next_.results.emplace_back(std::move(loaded));
  if (outputs.snapshot) {
    next_.results.emplace_back(results::SaveCommitted{outputs.snapshot->number});
  }
  return outputs;
}

void Stage::restart_from(const WorldImage& image) {
  world_ = std::make_unique<World>(image);
  next_.results.clear();
}

}  // namespace orrery::scripts
