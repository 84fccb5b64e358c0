#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "actors/generation/pregeneration.hpp"
#include "actors/generation/shared_drafts.hpp"
#include "actors/staff.hpp"
#include "worlds/model/inputs.hpp"

namespace orrery::actors {

class WorldActor;

/// Chunks that have no column yet.
struct LandOrder {
  std::shared_ptr<const WorldInfo> info;
  std::vector<results::LoadedChunk> chunks;
  /// Who waits for them. Without one, those that the store has are skipped.
  Ref<WorldActor> world;
  /// Only Generation may look into it.
  std::shared_ptr<Pregeneration> pregeneration;
};

/// Generates chunks on a thread of its own, and queues them for saving before any world sees them.
class LandWorker : public Actor {
 public:
  LandWorker(Staff& staff, SharedDrafts& drafts) : staff_(staff), drafts_(drafts) {}

  /// It always answers Generation twice: when it is free again, and when the chunks are durable.
  void make(LandOrder order, const Ref<LandWorker>& self);

 private:
  Staff& staff_;
  SharedDrafts& drafts_;
};

}  // namespace orrery::actors
