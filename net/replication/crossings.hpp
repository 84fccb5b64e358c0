#pragma once

#include "net/replication/tracked.hpp"

namespace orrery::net {

/// The entities that entered or left a chunk in one tick. What a viewer knows follows from the chunks that they see,
/// so there is no list of it: these are all that can change it while they stand still.
class Crossings {
 public:
  /// `entity` is shown in its new place. `from` is none for one that has just appeared.
  void entered(Tracked& entity, std::optional<ChunkPos> from) { note(entered_, entity, from); }
  /// `entity` is still shown in its old place. `to` is none for one that vanishes.
  void left(Tracked& entity, std::optional<ChunkPos> to) { note(left_, entity, to); }

  /// Removes and introduces those that crossed the edge of what `viewer` sees.
  void deliver(EntityId viewer, const ChunkView& view, std::uint64_t tick, Mail& mail) const;

 private:
  struct Passer {
    Tracked* entity;
    std::int32_t wire_id;
  };
  /// By the chunk at the other end, so that a viewer who sees both ends passes over them all at once.
  using Routes = std::map<std::optional<ChunkPos>, std::vector<Passer>>;

  static void note(std::map<Area, Routes>& areas, Tracked& entity, std::optional<ChunkPos> other_end) {
    areas[entity.shown->area][other_end].push_back({&entity, entity.shown->wire_id});
  }

  std::map<Area, Routes> entered_;
  std::map<Area, Routes> left_;
};

}  // namespace orrery::net
