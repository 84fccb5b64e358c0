#pragma once

#include <memory>

#include "actors/world/world_actor.hpp"

namespace orrery {
struct WorldImage;
}

namespace orrery::actors {

/// Turns one world's sealed ticks into packets for the gateway, off the world's tick.
class Replication : public Actor {
 public:
  Replication(Staff& staff, std::shared_ptr<const WorldCrew> crew);

  void consume(const std::shared_ptr<const SealedTick>& tick, const std::vector<net::ViewerUpdate>& updates);
  /// With the notes of the world's last node, its players carry on. Without, they enter it again.
  void start_from(const std::shared_ptr<const SealedTick>& baseline, ReplicationNotes notes);
  /// Sends the world's last packets on this node, and then the world.
  void hand_over(Route route, const std::shared_ptr<const WorldImage>& image);
  /// The replica is gone with the old actor, so ticks are of no use until a baseline has come.
  void replaced(const std::string& reason) override;

 private:
  void pass_on(net::Replicated replicated);

  Staff& staff_;
  std::shared_ptr<const WorldCrew> crew_;
  std::unique_ptr<net::Replicator> replicator_;
  /// Only in a cluster.
  Addressees addressees_;
  std::uint64_t reported_tick_ = 0;
};

}  // namespace orrery::actors
