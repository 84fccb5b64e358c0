#pragma once

#include "net/replication/scene.hpp"

namespace orrery::net {

/// Tells one client who rides what. It names only entities that the client knows.
class RideSync {
 public:
  /// Comes before the player's position, which a client ignores while it rides.
  void get_off(Bytes& out, const Tracked& player);
  /// Comes after all entities of the tick have been introduced.
  void update(Scene& scene, const Tracked& player, const ChunkView& view);

 private:
  /// What the client believes that it rides.
  EntityId vehicle_ = EntityId::none;
};

}  // namespace orrery::net
