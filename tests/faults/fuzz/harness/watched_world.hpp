#pragma once

#include <string>
#include <vector>

#include "net/replication/replicator.hpp"
#include "tests/worlds/support/hosted_world.hpp"

namespace orrery::fuzz {

/// A small real world and its replicator. A unit of work that throws is a fault.
class WatchedWorld {
 public:
  WatchedWorld(testing::TestStorage& storage, const WorldInfo& info, GameMode mode = GameMode::survival);

  testing::HostedWorld& host() { return host_; }
  /// Logs a player in, and ticks until they may act, if they ever may.
  Uuid join(const std::string& name);
  net::Delivery tick(const std::vector<net::ViewerUpdate>& updates = {});
  /// Requires that no write went past the log.
  void check_digest();

 private:
  testing::HostedWorld host_;
  net::Replicator replicator_;
};

}  // namespace orrery::fuzz
