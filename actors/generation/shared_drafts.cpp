#include "actors/generation/shared_drafts.hpp"

#include "actors/limits.hpp"

namespace orrery::actors {

std::shared_ptr<const generation::Draft> SharedDrafts::take(const WorldInfo& world, ChunkPos at) {
  const std::shared_ptr<Slot> slot = slot_for({world.id, at});
  const std::lock_guard lock(slot->making);
  if (!slot->draft) {
    slot->draft = draft_of(world, at);
  }
  return slot->draft;
}

std::shared_ptr<SharedDrafts::Slot> SharedDrafts::slot_for(Key key) {
  constexpr int chunks_lit_by_a_draft = 9;
  const std::lock_guard lock(mutex_);
  const auto found = slots_.find(key);
  auto slot = found != slots_.end() ? found->second : slots_.emplace(key, std::make_shared<Slot>()).first->second;
  by_last_taken_.erase(std::exchange(slot->last_taken, ++taken_));
  if (++slot->takers == chunks_lit_by_a_draft) {
    slots_.erase(key);
    return slot;
  }
  by_last_taken_.emplace(taken_, key);
  if (slots_.size() > limits::drafts_kept) {
    slots_.erase(by_last_taken_.extract(by_last_taken_.begin()).mapped());
  }
  return slot;
}

void SharedDrafts::clear() {
  const std::lock_guard lock(mutex_);
  slots_.clear();
  by_last_taken_.clear();
}

}  // namespace orrery::actors
