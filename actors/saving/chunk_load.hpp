#pragma once

#include <vector>

#include "actors/staff.hpp"
#include "runtime/base/uuid.hpp"
#include "worlds/model/geometry.hpp"

namespace orrery::actors {

class WorldActor;

/// Does the node's reading and generating. Every request is answered; it keeps no state.
class ChunkLoad : public Actor {
 public:
  explicit ChunkLoad(Staff& staff) : staff_(staff) {}

  /// If the store cannot be read, it tries again until it can.
  void load_chunks(const std::shared_ptr<const WorldInfo>& info, const std::vector<ChunkPos>& chunks,
                   const Ref<WorldActor>& world);
  /// These answer the directory.
  void load_world(WorldId world);
  void check_world(WorldId world, RequestId request);
  void load_player(Uuid player, std::uint64_t reading);
  void load_tombstone(WorldId world);

 private:
  Staff& staff_;
  bool reads_failing_ = false;
};

}  // namespace orrery::actors
