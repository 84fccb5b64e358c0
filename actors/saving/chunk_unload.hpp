#pragma once

#include "actors/staff.hpp"
#include "worlds/model/inputs.hpp"

namespace orrery::actors {

class WorldActor;

/// Permits a world to drop idle chunks once the saves that hold them are durable. A world offers a chunk again if no
/// permit comes, so this actor has nothing to lose.
class ChunkUnload : public Actor {
 public:
  explicit ChunkUnload(Staff& staff) : staff_(staff) {}

  /// The world has queued its snapshots before it sends this.
  void offer(results::Unload chunks, Ref<WorldActor> world);
  void permit(results::Unload chunks, const Ref<WorldActor>& world);

 private:
  Staff& staff_;
  int waiting_ = 0;
};

}  // namespace orrery::actors
